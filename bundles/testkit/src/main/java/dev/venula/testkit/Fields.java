package dev.venula.testkit;

import dev.venula.api.image.Mask;
import java.util.function.BiPredicate;

/** Masks for the contracts. */
final class Fields {
  private Fields() {}

  /** The largest disc that fits in the middle. */
  static Mask disc(int width, int height) {
    double radius = Math.min(width, height) / 2.0;
    return where(
        width,
        height,
        (x, y) -> Math.hypot(x + 0.5 - width / 2.0, y + 0.5 - height / 2.0) < radius);
  }

  static Mask where(int width, int height, BiPredicate<Integer, Integer> inside) {
    byte[] pixels = new byte[width * height];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = inside.test(i % width, i / width) ? Mask.ON : 0;
    }
    return new Mask(width, height, pixels);
  }
}
