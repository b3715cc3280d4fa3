package dev.venula.metrics;

import dev.venula.api.data.Sample;
import dev.venula.api.metric.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Draws of the subjects with replacement. Photos of one person are drawn together. */
final class Bootstrap {
  private static final int DRAWS = 1000;

  private final int images;

  /** For each draw, how many times it holds each image. */
  private final List<int[]> draws = new ArrayList<>();

  Bootstrap(List<Sample> samples) {
    images = samples.size();
    List<String> subjects = samples.stream().map(Sample::subject).distinct().toList();
    int[] subjectOf =
        samples.stream().mapToInt(sample -> subjects.indexOf(sample.subject())).toArray();
    Random random = new Random(0);
    while (subjects.size() > 1 && draws.size() < DRAWS) {
      int[] times = new int[subjects.size()];
      for (int i = 0; i < times.length; i++) {
        times[random.nextInt(times.length)]++;
      }
      draws.add(Arrays.stream(subjectOf).map(subject -> times[subject]).toArray());
    }
  }

  /** Scores the sum of the images' tallies, and that of each draw. */
  Estimate estimate(List<double[]> tallies, ToDoubleFunction<double[]> score) {
    int[] once = new int[images];
    Arrays.fill(once, 1);
    return new Estimate(
        score.applyAsDouble(sum(tallies, once)),
        draws.stream().map(times -> score.applyAsDouble(sum(tallies, times))).toList());
  }

  /** The mean of the scores that are defined. */
  Estimate mean(List<Double> scores) {
    return estimate(
        scores.stream()
            .map(score -> score.isNaN() ? new double[2] : new double[] {score, 1})
            .toList(),
        tally -> tally[0] / tally[1]);
  }

  private static double[] sum(List<double[]> tallies, int[] times) {
    double[] sum = new double[tallies.get(0).length];
    for (int image = 0; image < times.length; image++) {
      if (times[image] > 0) {
        add(sum, tallies.get(image), times[image]);
      }
    }
    return sum;
  }

  private static void add(double[] sum, double[] tally, double times) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += times * tally[i];
    }
  }
}
