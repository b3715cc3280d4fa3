package dev.venula.measure;

import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** The number of free ends, those at the rim of the field included. */
@Component
@PluginId("end-points")
public final class EndPoints implements Measurement {
  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return OptionalDouble.of(vessels.endPoints().size());
  }
}
