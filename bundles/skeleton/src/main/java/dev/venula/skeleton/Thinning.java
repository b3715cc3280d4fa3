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

  /** For each kind of pass, 1 for those of the 256 neighbourhoods that let a pixel go. */
  private static final byte[][] REMOVABLE = {removable(0), removable(4)};

  /** The mask inside a frame of empty cells, so that every pixel has eight neighbours. */
  private final byte[] cells;

  private final int stride;
  private int[] queue = new int[1024];
  private int queued;

  private Thinning(Mask mask) {
    stride = mask.width() + 2;
    cells = new byte[stride * (mask.height() + 2)];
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
    for (int at = next(0, empty); at < cells.length; at = next(at, empty)) {
      reserve(stride);
      for (; cells[at] != 0; at++) {
        cells[at] = RESTING;
        if ((cells[at - 1] & cells[at + 1] & cells[at - stride] & cells[at + stride] & 1) == 0) {
          cells[at] = BOTH_PASSES;
          queue[queued++] = at;
        }
      }
    }
  }

  // The loops of a pass write to a list's end and then decide whether to keep that entry: a branch
  // would be mispredicted for about every other pixel.
  private void peel(byte[] removable) {
    int[] doomed = new int[queued];
    int removed = 0;
    int kept = 0;
    for (int i = 0; i < queued; i++) {
      int at = queue[i];
      int goes = removable[neighbourhood(at)];
      int cell = cells[at] - ONE_PASS;
      cells[at] = (byte) cell;
      doomed[removed] = at;
      removed += goes;
      queue[kept] = at;
      kept += (cell >> 1) & ~goes;
    }
    queued = kept;
    for (int i = 0; i < removed; i++) {
      cells[doomed[i]] = 0;
    }
    for (int i = 0; i < removed; i++) {
      reserve(8);
      wakeThree(doomed[i] - stride);
      wake(doomed[i] - 1);
      wake(doomed[i] + 1);
      wakeThree(doomed[i] + stride);
    }
  }

  private void wakeThree(int middle) {
    wake(middle - 1);
    wake(middle);
    wake(middle + 1);
  }

  private void wake(int at) {
    int cell = cells[at];
    queue[queued] = at;
    queued += cell & ~(cell >> 1 | cell >> 2) & 1;
    cells[at] = (byte) (-(cell & 1) & BOTH_PASSES);
  }

  private void reserve(int places) {
    if (queued + places > queue.length) {
      queue = Arrays.copyOf(queue, 2 * (queued + places));
    }
  }

  /** A bit for each neighbour, anticlockwise from the east as in the paper. */
  private int neighbourhood(int at) {
    int above = at - stride;
    int below = at + stride;
    return (cells[at + 1] & 1)
        | (cells[above + 1] & 1) << 1
        | (cells[above] & 1) << 2
        | (cells[above - 1] & 1) << 3
        | (cells[at - 1] & 1) << 4
        | (cells[below - 1] & 1) << 5
        | (cells[below] & 1) << 6
        | (cells[below + 1] & 1) << 7;
  }

  private int[] remaining() {
    byte[] empty = new byte[stride];
    for (int at = next(0, empty); at < cells.length; at = next(at + 1, empty)) {
      reserve(1);
      queue[queued++] = (at / stride - 1) * (stride - 2) + at % stride - 1;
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
  private static byte[] removable(int turn) {
    byte[] table = new byte[256];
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
      table[bits] = (byte) (pieces == 1 && pairs >= 2 && pairs <= 3 && !sheltered ? 1 : 0);
    }
    return table;
  }
}
