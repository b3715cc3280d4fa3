package dev.venula.measure;

import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** The mean of each segment's length over its chord; 1 for straight vessels. */
@Component
@PluginId("tortuosity")
public final class Tortuosity implements Measurement {
  /**
   * Past this ratio a segment weighs less than its length, or one near-loop would swamp the rest.
   */
  private static final double LOOPING = 2;

  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return Means.weighted(vessels, VesselSegment::tortuosity, Tortuosity::weight);
  }

  private static double weight(VesselSegment segment) {
    double damping = Math.min(1, LOOPING * segment.chord() / segment.length());
    return segment.length() * damping * damping;
  }
}
