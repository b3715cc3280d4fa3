package dev.venula.engine.cpu;

/**
 * Rows of groups of points in an array. A transform takes each group's points, which are {@code
 * step} apart, to as many others.
 *
 * @param pitch from one group of a row to the next
 */
@SuppressWarnings("ArrayRecordComponent") // It points into an array, and is never compared.
record Points(float[] data, int at, int step, int pitch, int rowStep) {
  /** One row of groups, each of a pixel and those below it. */
  static Points down(Strip top, int step) {
    return new Points(top.data(), top.at(), step, top.pitch(), 0);
  }

  int index(int row, int group) {
    return at + row * rowStep + group * pitch;
  }
}
