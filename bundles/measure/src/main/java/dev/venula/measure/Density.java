package dev.venula.measure;

import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** The share of the field that vessels cover. */
@Component
@PluginId("density")
public final class Density implements Measurement {
  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    int field = vessels.field().area();
    return field == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) vessels.vessels().area() / field);
  }
}
