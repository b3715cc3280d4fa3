package dev.venula.metrics;

import dev.venula.api.VenulaException;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Region;
import dev.venula.api.metric.Score;
import dev.venula.api.plugin.Lease;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One metric's tallies. If it fails, it drops out and the others go on. Thread-safe. */
final class Tallies {
  private final Lease<Metric> metric;
  private final Map<Integer, Map<Region, double[]>> images = new ConcurrentSkipListMap<>();
  private volatile Optional<String> problem = Optional.empty();

  Tallies(Lease<Metric> metric) {
    this.metric = metric;
  }

  Optional<String> problem() {
    return problem;
  }

  void add(int image, Comparison comparison) {
    attempt(
            plugin ->
                Stream.of(Region.values())
                    .collect(
                        Collectors.toMap(
                            region -> region, plugin.tally(comparison, metric.settings()))))
        .ifPresent(tallies -> images.put(image, tallies));
  }

  /** The score of the first image. */
  Score score(Region region) {
    double value =
        attempt(plugin -> plugin.score(of(region).get(0), metric.settings())).orElse(Double.NaN);
    return new Score(metric.info().id(), region, value, problem);
  }

  /** One for each region, or none. */
  List<Evaluation.Result> results(Bootstrap bootstrap) {
    return attempt(
            plugin ->
                Stream.of(Region.values())
                    .map(region -> result(plugin, region, bootstrap))
                    .toList())
        .orElse(List.of());
  }

  private Evaluation.Result result(Metric plugin, Region region, Bootstrap bootstrap) {
    List<double[]> tallies = of(region);
    if (tallies.stream().anyMatch(tally -> tally.length != tallies.get(0).length)) {
      throw new IllegalStateException("its tallies differ in length");
    }
    ToDoubleFunction<double[]> score = tally -> plugin.score(tally, metric.settings());
    List<Double> each = tallies.stream().map(score::applyAsDouble).toList();
    return new Evaluation.Result(
        metric.info().id(), region, each, bootstrap.estimate(tallies, score), bootstrap.mean(each));
  }

  private List<double[]> of(Region region) {
    return images.values().stream().map(tallies -> tallies.get(region)).toList();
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
