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
  /** A thinner vessel, in pixels, weighs less: its course is partly the pixel grid's. */
  private static final double THIN = 3;

  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return Means.weighted(vessels, VesselSegment::curvature, Curvature::weight);
  }

  @Override
  public Unit unit() {
    return Unit.PER_LENGTH;
  }

  private static double weight(VesselSegment segment) {
    return segment.curvatureLength() * Math.min(1, segment.calibre().orElse(0) / THIN);
  }
}
