package dev.venula.synthetic;

import dev.venula.api.image.Mask;

/** The pixel grid, on which the field is a circle of radius 1 around the origin. */
record Frame(int width, int height) {
  static double norm(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  /** The field's radius in pixels. */
  double scale() {
    return 0.48 * Math.min(width, height);
  }

  double x(int column) {
    return (column - (width - 1) / 2.0) / scale();
  }

  double y(int row) {
    return (row - (height - 1) / 2.0) / scale();
  }

  int column(double x) {
    return Math.max(0, Math.min(width - 1, (int) (x * scale() + width / 2.0)));
  }

  int row(double y) {
    return Math.max(0, Math.min(height - 1, (int) (y * scale() + height / 2.0)));
  }

  boolean inField(int column, int row) {
    return norm(x(column), y(row)) <= 1;
  }

  Mask field() {
    byte[] pixels = new byte[width * height];
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        pixels[row * width + column] = inField(column, row) ? Mask.ON : 0;
      }
    }
    return new Mask(width, height, pixels);
  }
}
