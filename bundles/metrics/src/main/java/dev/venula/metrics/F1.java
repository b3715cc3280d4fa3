package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** The harmonic mean of precision and sensitivity; also called Dice. */
@Component(service = Metric.class, property = "service.ranking:Integer=6")
@PluginId("f1")
public final class F1 extends ConfusionMetric {
  @Override
  double score(double hits, double misses, double falseAlarms, double rejections) {
    return 2 * hits / (2 * hits + misses + falseAlarms);
  }
}
