package dev.venula.io;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;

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
    for (int i = 0; i < pixels.length; i++) {
      int level = Math.max(rgb[3 * i] & 255, Math.max(rgb[3 * i + 1] & 255, rgb[3 * i + 2] & 255));
      pixels[i] = (byte) level;
      lowest = Math.min(lowest, level);
      highest = Math.max(highest, level);
    }
    int darkest = highestDarkLevel(lowest, highest);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (pixels[i] & 255) > darkest ? Mask.ON : 0;
    }
    return new Mask(picture.width(), picture.height(), pixels);
  }

  private static int highestDarkLevel(int lowest, int highest) {
    if (highest < CLASS_NUMBERS) {
      return lowest == 1 && highest == 1 ? 0 : lowest;
    }
    return highest - lowest < CLASS_NUMBERS ? 127 : (lowest + highest) / 2;
  }
}
