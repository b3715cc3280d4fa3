package dev.venula.api.image;

/** The size check that every image shares. */
final class Sizes {
  private Sizes() {}

  static void check(int width, int height, int channels, int length) {
    if (width < 1 || height < 1 || channels < 1 || (long) width * height * channels != length) {
      throw new IllegalArgumentException(
          "%d values do not make %d×%d pixels of %d channels"
              .formatted(length, width, height, channels));
    }
  }
}
