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
  /** Enough to give both areas to 1e-4. The 256 shades of an 8-bit map each get their own. */
  public static final int BINS = 6000;

  public Histogram {
    background = List.copyOf(background);
    vessel = List.copyOf(vessel);
  }

  static int bin(float probability) {
    float toEnd = probability < 0.5f ? probability : 1 - probability;
    int fromEnd = (int) ((float) Math.sqrt(2 * toEnd) * (BINS / 2f));
    return probability < 0.5f ? fromEnd : BINS - 1 - fromEnd;
  }

  public Histogram plus(Histogram other) {
    return new Histogram(sum(background, other.background), sum(vessel, other.vessel));
  }

  private static List<Long> sum(List<Long> a, List<Long> b) {
    return IntStream.range(0, a.size()).mapToObj(bin -> a.get(bin) + b.get(bin)).toList();
  }
}
