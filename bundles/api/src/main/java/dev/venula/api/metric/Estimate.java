package dev.venula.api.metric;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A score of several images, with its bootstrap distribution.
 *
 * @param resampled the score again for each draw of the subjects with replacement; empty if there
 *     is only one subject. The same samples always get the same draws.
 */
public record Estimate(double value, List<Double> resampled) {
  public Estimate {
    resampled = List.copyOf(resampled);
  }

  /** The lower end of the 95% percentile interval. */
  public double low() {
    return quantile(0.025);
  }

  /** The upper end of the 95% percentile interval. */
  public double high() {
    return quantile(0.975);
  }

  /** The paired difference from another estimate on the same samples. */
  public Estimate minus(Estimate other) {
    return new Estimate(
        value - other.value,
        IntStream.range(0, resampled.size())
            .mapToObj(draw -> resampled.get(draw) - other.resampled.get(draw))
            .toList());
  }

  private double quantile(double share) {
    double[] sorted =
        resampled.stream()
            .mapToDouble(Double::doubleValue)
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return sorted.length == 0 ? Double.NaN : sorted[(int) Math.round(share * (sorted.length - 1))];
  }
}
