package dev.venula.engine.cpu;

/**
 * Matrices in an array, as the steps from a value to the next one down, across, and in the next
 * plane.
 */
@SuppressWarnings("ArrayRecordComponent") // It points into an array, and is never compared.
record Matrix(float[] data, int at, int down, int across, int planeStep) {
  /** A row for each pixel. */
  static Matrix of(Strip rows) {
    return planes(rows, 0);
  }

  static Matrix planes(Strip rows, int planeStep) {
    return new Matrix(rows.data(), rows.at(), rows.pitch(), 1, planeStep);
  }

  int index(int plane, int row, int column) {
    return at + plane * planeStep + row * down + column * across;
  }

  Matrix from(int row, int column) {
    return new Matrix(data, index(0, row, column), down, across, planeStep);
  }

  Matrix transposed() {
    return new Matrix(data, at, /* down= */ across, /* across= */ down, planeStep);
  }
}
