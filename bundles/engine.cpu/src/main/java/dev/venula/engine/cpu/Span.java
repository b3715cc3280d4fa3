package dev.venula.engine.cpu;

/** The positions from {@code from} up to, but not including, {@code to}. */
record Span(int from, int to) {
  /**
   * Of the points start + i × step for i below {@code count}, those that lie from 0 to below {@code
   * size}.
   */
  static Span inside(int start, int step, int count, int size) {
    int from = Math.min(count, Math.max(0, -Math.floorDiv(start, step)));
    return new Span(
        from, Math.max(from, Math.min(count, Math.floorDiv(size - 1 - start, step) + 1)));
  }

  int count() {
    return to - from;
  }

  boolean contains(int position) {
    return position >= from && position < to;
  }
}
