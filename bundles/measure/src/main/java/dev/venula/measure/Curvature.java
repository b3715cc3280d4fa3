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
  /** The pixels at a segment's two ends where curvature cannot be seen, and so carry no weight. */
  private static final double BLIND = 28;

  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return Means.weighted(
        vessels, VesselSegment::curvature, segment -> Math.max(1, segment.length() - BLIND));
  }

  @Override
  public Unit unit() {
    return Unit.PER_LENGTH;
  }
}
