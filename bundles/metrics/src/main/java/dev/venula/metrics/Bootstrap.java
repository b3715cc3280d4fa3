package dev.venula.metrics;

import dev.venula.api.data.Sample;
import dev.venula.api.metric.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Draws of the subjects with replacement. Photos of one person are drawn together. */
final class Bootstrap {
  private static final int DRAWS = 1000;

  /** This many sums of a curve's tallies stay in the cache while a large set's tallies pass by. */
  private static final int AT_ONCE = 5;

  /** For each draw, how many times it holds each image. */
  private final List<int[]> draws = new ArrayList<>();

  Bootstrap(List<Sample> samples) {
    Map<String, Integer> subjects = new HashMap<>();
    samples.forEach(sample -> subjects.putIfAbsent(sample.subject(), subjects.size()));
    int[] subjectOf = samples.stream().map(Sample::subject).mapToInt(subjects::get).toArray();
    Random random = new Random(0);
    while (subjects.size() > 1 && draws.size() < DRAWS) {
      int[] times = new int[subjects.size()];
      for (int i = 0; i < times.length; i++) {
        times[random.nextInt(times.length)]++;
      }
      draws.add(Arrays.stream(subjectOf).map(subject -> times[subject]).toArray());
    }
  }

  /** Scores the sum of the images' tallies and, unless that is undefined, the sum of each draw. */
  Estimate estimate(List<double[]> tallies, ToDoubleFunction<double[]> score) {
    int[] once = new int[tallies.size()];
    Arrays.fill(once, 1);
    double value = score.applyAsDouble(sums(tallies, List.of(once))[0]);
    if (Double.isNaN(value)) {
      return new Estimate(value, Collections.nCopies(draws.size(), value));
    }
    List<Double> resampled = new ArrayList<>();
    for (int first = 0; first < draws.size(); first += AT_ONCE) {
      for (double[] sum : sums(tallies, draws.subList(first, first + AT_ONCE))) {
        resampled.add(score.applyAsDouble(sum));
      }
    }
    return new Estimate(value, resampled);
  }

  /** The mean of the scores that are defined. */
  Estimate mean(List<Double> scores) {
    return estimate(
        scores.stream()
            .map(score -> score.isNaN() ? new double[2] : new double[] {score, 1})
            .toList(),
        tally -> tally[0] / tally[1]);
  }

  private static double[][] sums(List<double[]> tallies, List<int[]> draws) {
    double[][] sums = new double[draws.size()][tallies.get(0).length];
    for (int image = 0; image < tallies.size(); image++) {
      for (int draw = 0; draw < sums.length; draw++) {
        int times = draws.get(draw)[image];
        if (times > 0) {
          add(sums[draw], tallies.get(image), times);
        }
      }
    }
    return sums;
  }

  private static void add(double[] sum, double[] tally, double times) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += times * tally[i];
    }
  }
}
