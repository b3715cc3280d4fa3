package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.engine.Tensor;
import dev.venula.api.network.Network;
import dev.venula.api.network.Parameter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * Checks gradients by finite differences of the reference. Each parameter is nudged in a few random
 * directions, all its weights at once, so that one wrong weight anywhere shows.
 */
final class Gradients {
  private static final int DIRECTIONS = 3;
  private static final double STEP = 2e-8;

  /** A gradient that should vanish, as a bias's before batch norm does, is judged by the others. */
  private static final double LEAST_SCALE = 0.01;

  private record Slopes(String name, double expected, double actual, double scale) {}

  private Gradients() {}

  /** Fails, naming every wrong parameter from the worst down. */
  static void check(Trial trial, Tensor logitGradients, float[] actual, double tolerance) {
    Network network = trial.weights().network();
    assertThat(actual.length).as("number of gradients").isEqualTo(network.trainableCount());
    ReferencePass base = trial.training();
    List<Slopes> all =
        network.parameters().stream()
            .filter(parameter -> parameter.role().isTrainable())
            .map(
                p ->
                    slopes(
                        network.name(p.node()) + " " + p.role(), p, base, logitGradients, actual))
            .toList();
    double floor = LEAST_SCALE * all.stream().mapToDouble(Slopes::scale).max().orElse(0);
    Function<Slopes, Double> error =
        s -> Math.abs(s.actual() - s.expected()) / Math.max(s.scale(), floor);
    List<String> faults =
        all.stream()
            .filter(s -> error.apply(s).compareTo(tolerance) > 0)
            .sorted(Comparator.comparing(error).reversed())
            .map(
                s ->
                    "%s is off by %.2g (slope %.5g should be %.5g)"
                        .formatted(s.name(), error.apply(s), s.actual(), s.expected()))
            .toList();
    if (!faults.isEmpty()) {
      throw new AssertionError(
          "%d of %d gradients: %s".formatted(faults.size(), all.size(), String.join("; ", faults)));
    }
  }

  /** The slopes in the direction where they differ most. */
  private static Slopes slopes(
      String name, Parameter parameter, ReferencePass base, Tensor logitGradients, float[] actual) {
    Random random = new Random(parameter.offset());
    double[] before = base.logits();
    double[] expected = new double[DIRECTIONS];
    double[] found = new double[DIRECTIONS];
    int worst = 0;
    for (int d = 0; d < DIRECTIONS; d++) {
      double[] step = new double[parameter.size()];
      for (int i = 0; i < step.length; i++) {
        double direction = random.nextGaussian();
        step[i] = direction * STEP;
        found[d] += direction * actual[parameter.offset() + i];
      }
      double[] after = base.nudged(parameter, step).logits();
      for (int i = 0; i < after.length; i++) {
        expected[d] += (after[i] - before[i]) / STEP * logitGradients.values()[i];
      }
      if (Math.abs(found[d] - expected[d]) > Math.abs(found[worst] - expected[worst])) {
        worst = d;
      }
    }
    double scale = Arrays.stream(expected).map(Math::abs).max().orElseThrow();
    return new Slopes(name, expected[worst], found[worst], scale);
  }
}
