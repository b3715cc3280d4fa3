package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import java.util.Arrays;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Shrinks part of a photo at a cost that does not grow with the photo. */
final class Thumbnail {
  private Thumbnail() {}

  /** An 8-bit RGB image, each of whose pixels is the mean of four samples. */
  static Mat of(Mats mats, Photo photo, Rect part, int width, int height) {
    int[] columns = new int[2 * width];
    Arrays.setAll(columns, x -> 3 * (part.x + (int) ((x + 0.5) * part.width / columns.length)));
    byte[] samples = new byte[4 * width * height * 3];
    for (int y = 0; y < 2 * height; y++) {
      int row = part.y + (int) ((y + 0.5) * part.height / (2 * height));
      copy(photo.rgb(), 3 * row * photo.width(), columns, samples, 3 * y * columns.length);
    }
    return mats.resized(
        mats.of(2 * width, 2 * height, 3, samples), new Size(width, height), Imgproc.INTER_LINEAR);
  }

  private static void copy(byte[] rgb, int row, int[] columns, byte[] samples, int start) {
    int at = start;
    for (int column : columns) {
      samples[at++] = rgb[row + column];
      samples[at++] = rgb[row + column + 1];
      samples[at++] = rgb[row + column + 2];
    }
  }
}
