package dev.venula.preprocess;

import dev.venula.api.image.Mask;

/** Intersection over union. */
final class Overlap {
  private Overlap() {}

  static double of(Mask one, Mask other) {
    double both = one.and(other).area();
    return both / (one.area() + other.area() - both);
  }
}
