package dev.venula.api.metric;

import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Settings;
import java.util.function.Function;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A plug-in that scores predictions. It works in two stages, so that images can be pooled and
 * resampled without their pixels: tallies are added up element by element, and the sum is scored.
 */
@ConsumerType
public interface Metric extends Plugin {
  /**
   * Looks at one image, and returns what gives its tally for either region. Tallies have the same
   * length for all images, and the caller never changes them.
   */
  Function<Region, double[]> tally(Comparison comparison, Settings settings);

  /** The score of one tally, or of the sum of several; NaN if it is undefined. */
  double score(double[] tally, Settings settings);
}
