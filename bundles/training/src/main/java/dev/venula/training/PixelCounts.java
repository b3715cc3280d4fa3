package dev.venula.training;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import java.util.Arrays;

/** Labelled pixels by their level of probability, which gives F1 at any threshold. */
final class PixelCounts {
  /** A threshold is rounded to a multiple of 1 ÷ LEVELS. */
  private static final int LEVELS = 1000;

  private final long[] background = new long[LEVELS + 1];
  private final long[] vessel = new long[LEVELS + 1];

  static PixelCounts of(Raster probability, Mask label) {
    PixelCounts counts = new PixelCounts();
    float[] values = probability.values();
    byte[] labelled = label.pixels();
    for (int i = 0; i < values.length; i++) {
      long[] levels = labelled[i] == 0 ? counts.background : counts.vessel;
      levels[(int) (values[i] * LEVELS)]++;
    }
    return counts;
  }

  PixelCounts plus(PixelCounts other) {
    PixelCounts sum = new PixelCounts();
    Arrays.setAll(sum.background, level -> background[level] + other.background[level]);
    Arrays.setAll(sum.vessel, level -> vessel[level] + other.vessel[level]);
    return sum;
  }

  double f1(double threshold) {
    int level = (int) Math.round(threshold * LEVELS);
    long hits = Arrays.stream(vessel).skip(level).sum();
    long falseAlarms = Arrays.stream(background).skip(level).sum();
    return 2.0 * hits / Math.max(1, hits + falseAlarms + Arrays.stream(vessel).sum());
  }
}
