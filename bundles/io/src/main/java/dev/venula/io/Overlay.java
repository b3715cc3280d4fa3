package dev.venula.io;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Draws vessels over their photo. */
final class Overlay {
  /** Cyan, which stands out from the retina's orange with any kind of colour vision. */
  private static final int[] TINT = {0, 229, 255};

  /** Out of 256. */
  private static final int OPACITY = 180;

  private Overlay() {}

  static Mat draw(Mats mats, Photo photo, Mask vessels, int longestSide) {
    if (photo.width() != vessels.width() || photo.height() != vessels.height()) {
      throw new IllegalArgumentException("the vessels are not on the photo's pixel grid");
    }
    double scale = Math.min(1, (double) longestSide / Math.max(photo.width(), photo.height()));
    int width = (int) Math.max(1, Math.round(photo.width() * scale));
    int height = (int) Math.max(1, Math.round(photo.height() * scale));
    Size size = new Size(width, height);
    byte[] rgb = Mats.bytes(shrunk(mats, mats.of(photo), size));
    byte[] cover = Mats.bytes(shrunk(mats, mats.of(vessels), size));
    for (int i = 0; i < cover.length; i++) {
      if (cover[i] != 0) {
        int weight = (cover[i] & 255) * OPACITY / 255;
        for (int channel = 0; channel < 3; channel++) {
          int level = rgb[3 * i + channel] & 255;
          rgb[3 * i + channel] = (byte) (level + (TINT[channel] - level) * weight / 256);
        }
      }
    }
    return mats.of(width, height, 3, rgb);
  }

  /** OpenCV averages exact halves in vectors, and any other ratio several times more slowly. */
  private static Mat shrunk(Mats mats, Mat image, Size size) {
    while (image.cols() >= 2 * size.width && image.rows() >= 2 * size.height) {
      Mat even = mats.own(image.submat(0, image.rows() & ~1, 0, image.cols() & ~1));
      image =
          mats.resized(even, new Size(even.cols() / 2.0, even.rows() / 2.0), Imgproc.INTER_AREA);
    }
    Mat shrunk = mats.empty();
    Imgproc.resize(image, shrunk, size, 0, 0, Imgproc.INTER_LINEAR);
    return shrunk;
  }
}
