package dev.venula.metrics;

import dev.venula.api.VenulaException;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Region;
import dev.venula.api.metric.Score;
import dev.venula.api.plugin.Lease;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** One metric's tallies of the images so far. If it fails, it drops out and the others go on. */
final class Tallies {
  private final Lease<Metric> metric;
  private final Map<Region, List<double[]>> images = new EnumMap<>(Region.class);
  private Optional<String> problem = Optional.empty();

  Tallies(Lease<Metric> metric) {
    this.metric = metric;
  }

  Optional<String> problem() {
    return problem;
  }

  void add(Comparison comparison) {
    attempt(
        plugin -> {
          Function<Region, double[]> tallies = plugin.tally(comparison, metric.settings());
          for (Region region : Region.values()) {
            List<double[]> earlier = of(region);
            double[] tally = tallies.apply(region);
            if (!earlier.isEmpty() && tally.length != earlier.get(0).length) {
              throw new IllegalStateException("its tallies differ in length");
            }
            earlier.add(tally);
          }
          return images;
        });
  }

  /** The score of the first image. */
  Score score(Region region) {
    double value =
        attempt(plugin -> plugin.score(of(region).get(0), metric.settings())).orElse(Double.NaN);
    return new Score(metric.info().id(), region, value, problem);
  }

  Optional<Evaluation.Result> result(Region region, Bootstrap bootstrap) {
    return attempt(
        plugin -> {
          ToDoubleFunction<double[]> score = tally -> plugin.score(tally, metric.settings());
          List<Double> each = of(region).stream().map(score::applyAsDouble).toList();
          return new Evaluation.Result(
              metric.info().id(),
              region,
              each,
              bootstrap.estimate(of(region), score),
              bootstrap.mean(each));
        });
  }

  private List<double[]> of(Region region) {
    return images.computeIfAbsent(region, unused -> new ArrayList<>());
  }

  private <R> Optional<R> attempt(Function<Metric, R> work) {
    try {
      return problem.isPresent() ? Optional.empty() : Optional.of(metric.call(work));
    } catch (VenulaException e) {
      problem = Optional.ofNullable(e.getMessage());
      return Optional.empty();
    }
  }
}
