package dev.venula.metrics;

import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Histogram;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Region;
import dev.venula.api.plugin.Settings;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The area under a curve that the threshold traces as it falls from 1 to 0. */
abstract class CurveMetric implements Metric {
  private static final double[] UNDEFINED =
      DoubleStream.generate(() -> Double.NaN).limit(2L * Histogram.BINS).toArray();

  /** The area that one bin adds, before scaling, given the pixels in the bins above it. */
  abstract double strip(
      double vessel, double background, double vesselAbove, double backgroundAbove);

  /** What the strips add up to for a perfect prediction. */
  abstract double whole(double vessel, double background);

  /**
   * The background's bins, then the vessels'. NaN without probabilities, and so is any pool of it.
   */
  @Override
  public final Function<Region, double[]> tally(Comparison comparison, Settings settings) {
    return region -> comparison.histogram(region).map(CurveMetric::tally).orElse(UNDEFINED);
  }

  private static double[] tally(Histogram bins) {
    return Stream.concat(bins.background().stream(), bins.vessel().stream())
        .mapToDouble(Long::doubleValue)
        .toArray();
  }

  @Override
  public final double score(double[] tally, Settings settings) {
    double area = 0;
    double vessel = 0;
    double background = 0;
    for (int bin = Histogram.BINS - 1; bin >= 0; bin--) {
      area += strip(tally[Histogram.BINS + bin], tally[bin], vessel, background);
      vessel += tally[Histogram.BINS + bin];
      background += tally[bin];
    }
    return area / whole(vessel, background);
  }
}
