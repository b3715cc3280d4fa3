package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import java.util.stream.IntStream;

/** Intersection over union. */
final class Overlap {
  private Overlap() {}

  static double of(Mask one, Mask other) {
    double both =
        IntStream.range(0, one.pixels().length)
            .map(i -> one.pixels()[i] & other.pixels()[i] & 1)
            .sum();
    return both / (one.area() + other.area() - both);
  }
}
