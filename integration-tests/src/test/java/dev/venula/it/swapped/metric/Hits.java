package dev.venula.it.swapped.metric;

import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Region;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;

@Component
@PluginId("hits")
public class Hits implements Metric {
  @Override
  public Function<Region, double[]> tally(Comparison comparison, Settings settings) {
    return region -> new double[] {(double) comparison.confusion(region).hits()};
  }

  @Override
  public double score(double[] tally, Settings settings) {
    return tally[0];
  }
}
