package dev.venula.api.metric;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Labelled pixels, counted by their predicted probability. It stands in for sorting millions of
 * pixels. The bins rise from 0 to 1 and narrow towards both ends, where a network puts most pixels.
 *
 * @param background how many background pixels each bin holds
 * @param vessel how many vessel pixels
 */
public record Histogram(List<Long> background, List<Long> vessel) {
  /** Dropping these bits of a float leaves 64 bins to an octave, so 8-bit maps lose nothing. */
  private static final int DROPPED_BITS = 17;

  private static final int SMALLEST = Float.floatToRawIntBits(0x1p-24f) >> DROPPED_BITS;
  private static final int HALF = (Float.floatToRawIntBits(0.5f) >> DROPPED_BITS) - SMALLEST + 1;

  /** The number of bins. Probabilities 0 and 1 have a bin each, and so has one half. */
  public static final int BINS = 2 * HALF + 1;

  public Histogram {
    background = List.copyOf(background);
    vessel = List.copyOf(vessel);
  }

  static int bin(float probability) {
    float toEnd = probability < 0.5f ? probability : 1 - probability;
    int fromEnd =
        toEnd > 0
            ? 1 + Math.max(0, (Float.floatToRawIntBits(toEnd) >> DROPPED_BITS) - SMALLEST)
            : 0;
    return probability < 0.5f ? fromEnd : BINS - 1 - fromEnd;
  }

  public Histogram plus(Histogram other) {
    return new Histogram(sum(background, other.background), sum(vessel, other.vessel));
  }

  private static List<Long> sum(List<Long> a, List<Long> b) {
    return IntStream.range(0, a.size()).mapToObj(bin -> a.get(bin) + b.get(bin)).toList();
  }
}
