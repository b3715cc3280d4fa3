package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.engine.Tensor;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Compares computed values with expected ones, relative to the largest that is expected. */
public final class Agreement {
  /** What float32 arithmetic in any order, Winograd's included, stays within. */
  public static final double FLOAT32 = 1e-4;

  private Agreement() {}

  /** Fails, naming the worst place, unless the tensor has these values within the tolerance. */
  public static void assertClose(String what, Tensor actual, double[] expected, double tolerance) {
    float[] values = actual.values();
    assertThat(values.length).as("number of %s", what).isEqualTo(expected.length);
    double scale = Arrays.stream(expected).map(Math::abs).max().orElseThrow();
    // NaN sorts above every number, so it counts as wrong and as worst.
    Comparator<Integer> byError =
        Comparator.comparingDouble(i -> Math.abs(values[i] - expected[i]));
    List<Integer> wrong =
        IntStream.range(0, values.length)
            .filter(i -> Double.compare(Math.abs(values[i] - expected[i]), tolerance * scale) > 0)
            .boxed()
            .toList();
    if (!wrong.isEmpty()) {
      int worst = Collections.max(wrong, byError);
      throw new AssertionError(
          "%s: %d of %d differ, the first at %s; at %s, %s should be %s (the largest is %.3g)"
              .formatted(
                  what,
                  wrong.size(),
                  values.length,
                  place(actual, wrong.get(0)),
                  place(actual, worst),
                  values[worst],
                  (float) expected[worst],
                  scale));
    }
  }

  /** Fails if any value is infinite or not a number. */
  public static void assertFinite(String what, float[] values) {
    assertThat(IntStream.range(0, values.length).filter(i -> !Float.isFinite(values[i])).count())
        .as("%s that are not finite", what)
        .isZero();
  }

  private static String place(Tensor tensor, int index) {
    int pixel = index / tensor.channels();
    int row = pixel / tensor.width();
    return "[image %d, y %d, x %d, channel %d]"
        .formatted(
            row / tensor.height(),
            row % tensor.height(),
            pixel % tensor.width(),
            index % tensor.channels());
  }
}
