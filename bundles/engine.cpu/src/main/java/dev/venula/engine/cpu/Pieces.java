package dev.venula.engine.cpu;

import dev.venula.engine.plan.View;

/**
 * Cuts a tensor into runs of pixels that fit the first-level cache, for kernels that ignore
 * position.
 */
record Pieces(Context context, View<float[]> view) {
  private static final int PIECE_FLOATS = 4 * 1024;

  /**
   * Pieces are handed to threads this many at a time, so that each reads long stretches of memory.
   */
  private static final int PIECES_A_TASK = 16;

  /** Work on {@code count} pixels from {@code first} on. */
  interface Work {
    void run(int first, int count);
  }

  /** The same, adding to rows of sums for each channel. */
  interface Summing {
    void run(int first, int count, Strip sums, Scratch scratch);
  }

  void forEach(Work work) {
    context.workers.forEach(tasks(), (task, scratch) -> runTask(task, work));
  }

  /**
   * Each of {@code rows} sums for each channel. They are added in a fixed order, so that rounding
   * repeats.
   */
  double[][] sum(int rows, Summing work) {
    int channels = view.channels();
    Strip partial = Strip.zeros(tasks() * rows, channels);
    context.workers.forEach(
        tasks(),
        (task, scratch) ->
            runTask(
                task,
                (first, count) -> work.run(first, count, partial.skip(task * rows), scratch)));
    double[][] sums = new double[rows][channels];
    for (int row = 0; row < tasks() * rows; row++) {
      for (int channel = 0; channel < channels; channel++) {
        sums[row % rows][channel] += partial.get(row, channel);
      }
    }
    return sums;
  }

  private void runTask(int task, Work work) {
    int end = Math.min(view.pixels(), (task + 1) * PIECES_A_TASK * piece());
    for (int first = task * PIECES_A_TASK * piece(); first < end; first += piece()) {
      work.run(first, Math.min(piece(), end - first));
    }
  }

  private int piece() {
    return Math.max(1, PIECE_FLOATS / view.channels());
  }

  private int tasks() {
    return (view.pixels() - 1) / (PIECES_A_TASK * piece()) + 1;
  }
}
