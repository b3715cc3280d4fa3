package dev.venula.metrics;

import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Confusion;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Region;
import dev.venula.api.plugin.Settings;
import java.util.function.Function;
import java.util.stream.Stream;

/** A metric of the four pixel counts. */
abstract class ConfusionMetric implements Metric {
  abstract double score(double hits, double misses, double falseAlarms, double rejections);

  @Override
  public final Function<Region, double[]> tally(Comparison comparison, Settings settings) {
    return region -> {
      Confusion counts = comparison.confusion(region);
      return Stream.of(counts.hits(), counts.misses(), counts.falseAlarms(), counts.rejections())
          .mapToDouble(Long::doubleValue)
          .toArray();
    };
  }

  @Override
  public final double score(double[] tally, Settings settings) {
    return score(tally[0], tally[1], tally[2], tally[3]);
  }
}
