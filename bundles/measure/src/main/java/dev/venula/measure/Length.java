package dev.venula.measure;

import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Unit;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** The total length of the centre lines. */
@Component
@PluginId("length")
public final class Length implements Measurement {
  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return OptionalDouble.of(vessels.segments().stream().mapToDouble(VesselSegment::length).sum());
  }

  @Override
  public Unit unit() {
    return Unit.LENGTH;
  }
}
