package dev.venula.skeleton;

import dev.venula.api.image.Mask;
import java.util.Arrays;

/**
 * Guo and Hall's parallel thinning (Communications of the ACM 32(3), 1989, algorithm A1). A pixel's
 * fate changes only when a neighbour goes, so each pass visits a list of such pixels, not the
 * image.
 */
final class Thinning {
  /** A cell's lowest bit says that it is in the mask; the others count the passes that owe it. */
  private static final byte RESTING = 1;

  private static final byte ONE_PASS = 2;
  private static final byte BOTH_PASSES = RESTING + 2 * ONE_PASS;

  /** For each kind of pass, which of the 256 neighbourhoods let a pixel go. */
  private static final boolean[][] REMOVABLE = {removable(0), removable(4)};

  /** The mask inside a frame of empty cells, so that every pixel has eight neighbours. */
  private final byte[] cells;

  private final int stride;
  private final int[] neighbours;
  private int[] queue = new int[1024];
  private int queued;

  private Thinning(Mask mask) {
    stride = mask.width() + 2;
    cells = new byte[stride * (mask.height() + 2)];
    // Anticlockwise from the east, as in the paper.
    neighbours =
        new int[] {1, 1 - stride, -stride, -1 - stride, -1, stride - 1, stride, stride + 1};
    for (int y = 0; y < mask.height(); y++) {
      System.arraycopy(mask.pixels(), y * mask.width(), cells, (y + 1) * stride + 1, mask.width());
    }
  }

  /** The ascending indices of the pixels that remain. */
  static int[] thin(Mask mask) {
    Thinning thinning = new Thinning(mask);
    thinning.queueBorder();
    for (int pass = 0; thinning.queued > 0; pass++) {
      thinning.peel(REMOVABLE[pass & 1]);
    }
    return thinning.remaining();
  }

  private void queueBorder() {
    byte[] empty = new byte[stride];
    for (int at = next(0, empty); at < cells.length; at = next(at + 1, empty)) {
      cells[at] = RESTING;
      if ((cells[at - 1] & cells[at + 1] & cells[at - stride] & cells[at + stride] & 1) == 0) {
        wake(at);
      }
    }
  }

  private void peel(boolean[] removable) {
    int[] doomed = new int[queued];
    int removed = 0;
    int kept = 0;
    for (int i = 0; i < queued; i++) {
      int at = queue[i];
      if (removable[neighbourhood(at)]) {
        doomed[removed++] = at;
      } else {
        cells[at] -= ONE_PASS;
        if (cells[at] != RESTING) {
          queue[kept++] = at;
        }
      }
    }
    queued = kept;
    for (int i = 0; i < removed; i++) {
      cells[doomed[i]] = 0;
    }
    for (int i = 0; i < removed; i++) {
      for (int step : neighbours) {
        wake(doomed[i] + step);
      }
    }
  }

  private void wake(int at) {
    if (cells[at] == RESTING) {
      enqueue(at);
    }
    cells[at] = (byte) (-(cells[at] & 1) & BOTH_PASSES);
  }

  private void enqueue(int value) {
    if (queued == queue.length) {
      queue = Arrays.copyOf(queue, 2 * queued);
    }
    queue[queued++] = value;
  }

  private int neighbourhood(int at) {
    int bits = 0;
    for (int i = 0; i < 8; i++) {
      bits |= (cells[at + neighbours[i]] & 1) << i;
    }
    return bits;
  }

  private int[] remaining() {
    byte[] empty = new byte[stride];
    for (int at = next(0, empty); at < cells.length; at = next(at + 1, empty)) {
      enqueue((at / stride - 1) * (stride - 2) + at % stride - 1);
    }
    return Arrays.copyOf(queue, queued);
  }

  /** The first occupied cell from {@code at} on, or the end. A mismatch is sought in vectors. */
  private int next(int at, byte[] empty) {
    while (at < cells.length && cells[at] == 0) {
      int span = Math.min(empty.length, cells.length - at);
      int skipped = Arrays.mismatch(cells, at, at + span, empty, 0, span);
      at += skipped < 0 ? span : skipped;
    }
    return at;
  }

  /** The paper's three conditions; its second pass is its first, turned by four neighbours. */
  private static boolean[] removable(int turn) {
    boolean[] table = new boolean[256];
    for (int bits = 0; bits < 256; bits++) {
      boolean[] on = new boolean[10];
      for (int i = 0; i < on.length; i++) {
        on[i] = (bits >> ((i + turn) % 8) & 1) == 1;
      }
      int pieces = 0;
      int evenPairs = 0;
      int oddPairs = 0;
      for (int i = 0; i < 8; i += 2) {
        pieces += !on[i] && (on[i + 1] || on[i + 2]) ? 1 : 0;
        evenPairs += on[i] || on[i + 1] ? 1 : 0;
        oddPairs += on[i + 1] || on[i + 2] ? 1 : 0;
      }
      int pairs = Math.min(evenPairs, oddPairs);
      boolean sheltered = (on[1] || on[2] || !on[7]) && on[0];
      table[bits] = pieces == 1 && pairs >= 2 && pairs <= 3 && !sheltered;
    }
    return table;
  }
}
