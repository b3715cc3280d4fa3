package dev.venula.io;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import java.util.Arrays;

/** Reads a picture of a label as a mask, whichever two levels or colours it was saved in. */
final class BrightPixels {
  /** Levels this close together are class numbers, such as 0 and 1, rather than shades. */
  private static final int CLASS_NUMBERS = 16;

  private BrightPixels() {}

  static Mask of(Photo picture) {
    byte[] rgb = picture.rgb();
    byte[] pixels = new byte[rgb.length / 3];
    int lowest = 255;
    int highest = 0;
    for (int at = 0; at < pixels.length; at = endOfRun(rgb, at)) {
      lowest = Math.min(lowest, level(rgb, at));
      highest = Math.max(highest, level(rgb, at));
    }
    int darkest = highestDarkLevel(lowest, highest);
    for (int at = 0, end; at < pixels.length; at = end) {
      end = endOfRun(rgb, at);
      if (level(rgb, at) > darkest) {
        Arrays.fill(pixels, at, end, Mask.ON);
      }
    }
    return new Mask(picture.width(), picture.height(), pixels);
  }

  private static int level(byte[] rgb, int at) {
    return Math.max(rgb[3 * at] & 255, Math.max(rgb[3 * at + 1] & 255, rgb[3 * at + 2] & 255));
  }

  /** The next pixel of another colour. A mask is long runs, and a mismatch is sought in vectors. */
  private static int endOfRun(byte[] rgb, int at) {
    int same = Arrays.mismatch(rgb, 3 * at, rgb.length, rgb, 3 * at + 3, rgb.length);
    return at + 1 + same / 3;
  }

  private static int highestDarkLevel(int lowest, int highest) {
    if (highest < CLASS_NUMBERS) {
      return lowest == 1 && highest == 1 ? 0 : lowest;
    }
    return highest - lowest < CLASS_NUMBERS ? 127 : (lowest + highest) / 2;
  }
}
