package dev.venula.metrics;

import dev.venula.api.image.Mask;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Region;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.skeleton.Skeleton;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;

/**
 * Centre-line Dice (Shit et al., CVPR 2021): the harmonic mean of the shares of each mask's
 * skeleton that lie in the other mask. A thin vessel counts as much as a thick one of its length.
 */
@Component(service = Metric.class, property = "service.ranking:Integer=1")
@PluginId("cl-dice")
public final class ClDice implements Metric {
  @Override
  public Function<Region, double[]> tally(Comparison comparison, Settings settings) {
    int[] predicted = Skeleton.of(comparison.predicted()).pixels();
    int[] labelled = Skeleton.of(comparison.label()).pixels();
    byte[] field = comparison.field().pixels();
    return region -> {
      double[] tally = new double[4];
      count(predicted, comparison.label(), region, field, tally, 0);
      count(labelled, comparison.predicted(), region, field, tally, 2);
      return tally;
    };
  }

  @Override
  public double score(double[] tally, Settings settings) {
    if (tally[1] + tally[3] == 0) {
      return Double.NaN;
    }
    return tally[0] == 0 || tally[2] == 0 ? 0 : 2 / (tally[1] / tally[0] + tally[3] / tally[2]);
  }

  /** Tallies how much of a skeleton the other mask covers, and then its whole length. */
  private static void count(
      int[] skeleton, Mask other, Region region, byte[] field, double[] tally, int at) {
    for (int pixel : skeleton) {
      if (region == Region.IMAGE || field[pixel] != 0) {
        tally[at] += other.pixels()[pixel] & 1;
        tally[at + 1]++;
      }
    }
  }
}
