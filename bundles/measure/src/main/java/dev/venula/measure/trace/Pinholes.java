package dev.venula.measure.trace;

import dev.venula.api.image.Mask;
import java.util.Arrays;

/** Fills the holes that are too small to lie between two vessels. Thinning would ring each one. */
final class Pinholes {
  /** In pixels. */
  private static final int LARGEST = 16;

  private final byte[] pixels;
  private final int width;
  private final int[] ways;
  private final int[] hole = new int[LARGEST + 1];

  private Pinholes(Mask mask) {
    pixels = mask.pixels().clone();
    width = mask.width();
    ways = new int[] {-width, -1, 1, width};
  }

  static Mask filled(Mask mask) {
    Pinholes pinholes = new Pinholes(mask);
    for (int y = 1; y < mask.height() - 1; y++) {
      pinholes.fillFrom(y);
    }
    return new Mask(mask.width(), mask.height(), pinholes.pixels);
  }

  /** A hole's first pixel has vessel above it and to its left. So it differs from the last row. */
  private void fillFrom(int row) {
    int end = (row + 1) * width - 1;
    for (int at = row * width + 1; at < end; at++) {
      int same = Arrays.mismatch(pixels, at, end, pixels, at - width, end - width);
      if (same < 0) {
        return;
      }
      at += same;
      if (pixels[at] == 0 && pixels[at - 1] != 0) {
        fillIfSmall(at);
      }
    }
  }

  private void fillIfSmall(int first) {
    hole[0] = first;
    pixels[first] = Mask.ON;
    int size = 1;
    for (int i = 0; i < size; i++) {
      for (int way : ways) {
        int next = hole[i] + way;
        if (pixels[next] == 0) {
          if (next < first || size == LARGEST || isOnFrame(next)) {
            for (int undone = 0; undone < size; undone++) {
              pixels[hole[undone]] = 0;
            }
            return;
          }
          pixels[next] = Mask.ON;
          hole[size++] = next;
        }
      }
    }
  }

  private boolean isOnFrame(int at) {
    return (at + 1) % width < 2 || at + width >= pixels.length;
  }
}
