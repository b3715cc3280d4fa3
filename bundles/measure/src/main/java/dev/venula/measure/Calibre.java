package dev.venula.measure;

import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Unit;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** The mean width of the vessels. */
@Component
@PluginId("calibre")
public final class Calibre implements Measurement {
  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return Means.weighted(vessels, VesselSegment::calibre, VesselSegment::length);
  }

  @Override
  public Unit unit() {
    return Unit.LENGTH;
  }
}
