package dev.venula.engine.cpu;

import java.util.List;
import java.util.function.IntFunction;

/**
 * Calls the loops of inference with almost nothing to do, so that the JIT compiles them while the
 * first photo is still being read. Until then, vector code is very slow.
 */
final class Rehearsal {
  /** Enough for the lowered thresholds of the launcher's {@code jvm.options}. */
  private static final int CALLS = 300;

  /** One and a half of the widest vectors, so that every kind of store is seen. */
  private static final int CHANNELS = 24;

  private Rehearsal() {}

  static void of(Loops loops) {
    Strip strip = Strip.perChannel(4 * loops.lanes() + CHANNELS);
    Matrix matrix = Matrix.of(strip);
    Points points = Points.down(strip, 0);
    IntFunction<Runnable> product =
        vectors ->
            () ->
                loops.multiply(
                    new Product(matrix, matrix, matrix, matrix, 1, 8, 2, vectors * loops.lanes()));
    List<Runnable> inOrderOfNeed =
        List.of(
            product.apply(2),
            () -> loops.addAndRectify(strip, strip, 0, strip, 2, CHANNELS),
            () -> loops.transformInput(points, points, 2, 2, CHANNELS),
            () -> loops.transformOutput(points, strip, 0, points, 2, 2, CHANNELS),
            () -> loops.copy(strip, strip, 2, CHANNELS),
            () -> loops.maximum(strip, strip, strip, 2, CHANNELS),
            product.apply(4),
            product.apply(1));
    for (Runnable call : inOrderOfNeed) {
      for (int i = 0; i < CALLS; i++) {
        call.run();
      }
    }
  }
}
