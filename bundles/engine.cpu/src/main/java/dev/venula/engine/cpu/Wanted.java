package dev.venula.engine.cpu;

import dev.venula.api.image.Mask;
import dev.venula.engine.plan.Reach;

/** The logits that must be right, as the first and last such column of each row. */
final class Wanted {
  static final Wanted ALL = new Wanted(new int[0], new int[0]);

  private final int[] starts;
  private final int[] ends;

  private Wanted(int[] starts, int[] ends) {
    this.starts = starts;
    this.ends = ends;
  }

  static Wanted of(Mask mask) {
    int[] starts = new int[mask.height()];
    int[] ends = new int[mask.height()];
    for (int y = 0; y < mask.height(); y++) {
      ends[y] = mask.width();
      while (ends[y] > 0 && !mask.contains(ends[y] - 1, y)) {
        ends[y]--;
      }
      while (starts[y] < ends[y] && !mask.contains(starts[y], y)) {
        starts[y]++;
      }
    }
    return new Wanted(starts, ends);
  }

  boolean isAll() {
    return starts.length == 0;
  }

  /**
   * The cells that matter in one row of a grid of {@code columns} square cells, each {@code cell}
   * pixels of a tensor wide.
   */
  Span span(Reach reach, int cell, int row, int columns) {
    if (isAll() || reach.equals(Reach.EVERYWHERE)) {
      return new Span(0, columns);
    }
    int side = cell * reach.stride();
    int from = Integer.MAX_VALUE;
    int to = 0;
    for (int y = Math.max(0, row * side - reach.margin());
        y < Math.min(starts.length, (row + 1) * side + reach.margin());
        y++) {
      if (starts[y] < ends[y]) {
        from = Math.min(from, starts[y]);
        to = Math.max(to, ends[y]);
      }
    }
    if (to == 0) {
      return new Span(0, 0);
    }
    return new Span(
        Math.max(0, from - reach.margin()) / side,
        Math.min(columns, (to + reach.margin() + side - 1) / side));
  }
}
