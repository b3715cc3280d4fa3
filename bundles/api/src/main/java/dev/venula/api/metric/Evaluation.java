package dev.venula.api.metric;

import dev.venula.api.data.Sample;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Every metric's scores of a list of samples.
 *
 * @param results by metric, in order of service ranking, and then by region
 * @param histograms of all the images together; empty unless every prediction had probabilities
 * @param problems a line for each metric that failed, and so has no results
 */
public record Evaluation(
    List<Sample> samples,
    List<Result> results,
    Map<Region, Histogram> histograms,
    List<String> problems) {
  public Evaluation {
    samples = List.copyOf(samples);
    results = List.copyOf(results);
    histograms = Map.copyOf(histograms);
    problems = List.copyOf(problems);
  }

  /** Empty if no such metric was installed. */
  public Optional<Result> result(String metric, Region region) {
    return results.stream()
        .filter(result -> result.metric.equals(metric) && result.region == region)
        .findFirst();
  }

  /**
   * One metric's scores in one region.
   *
   * @param images a score for each sample
   * @param pooled the score of all their pixels together
   * @param mean of the images' scores, leaving out any that are undefined
   */
  public record Result(
      String metric, Region region, List<Double> images, Estimate pooled, Estimate mean) {
    public Result {
      images = List.copyOf(images);
    }
  }
}
