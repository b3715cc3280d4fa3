package dev.venula.measure;

import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Unit;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** How sharply the vessels bend on average, either way; 1/r for a circle of radius r. */
@Component
@PluginId("curvature")
public final class Curvature implements Measurement {
  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return Means.byLength(vessels, VesselSegment::curvature);
  }

  @Override
  public Unit unit() {
    return Unit.PER_LENGTH;
  }
}
