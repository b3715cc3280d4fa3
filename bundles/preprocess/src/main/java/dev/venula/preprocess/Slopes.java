package dev.venula.preprocess;

import dev.venula.opencv.Mats;
import java.util.Arrays;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** The gradient of each channel of an RGB image, with a pixel's three side by side. */
final class Slopes {
  /** Added before the logarithm, so that noise in the black stays faint. */
  private static final double DARK_LEVEL = 8;

  /** Anything brighter is not a camera's black. */
  private static final double BRIGHTEST_BLACK = 40;

  private final Mat dx;
  private final Mat dy;
  private final short[] across;
  private final short[] down;

  Slopes(Mats mats, Mat image) {
    dx = mats.empty();
    dy = mats.empty();
    Imgproc.Sobel(image, dx, CvType.CV_16S, 1, 0);
    Imgproc.Sobel(image, dy, CvType.CV_16S, 0, 1);
    across = shorts(dx);
    down = shorts(dy);
  }

  /** Overwrites an image with its logarithm, in which a dim rim is as steep as a bright one. */
  static Mat evened(Mats mats, Mat image) {
    return mats.blurred(logarithm(mats, lessBlack(mats, image)), 0.8);
  }

  /** Canny's edges: for each pixel, 0 unless it is on one. */
  byte[] crests(Mats mats, int faint, int clear) {
    Mat crests = mats.empty();
    Imgproc.Canny(dx, dy, crests, faint, clear, true);
    return Mats.bytes(crests);
  }

  int across(int at) {
    return across[at];
  }

  int down(int at) {
    return down[at];
  }

  int size(int at) {
    return (int) Math.sqrt(across[at] * across[at] + down[at] * down[at]);
  }

  /** The place of a pixel's steepest channel. */
  int steepestChannel(int pixel) {
    int steepest = 3 * pixel;
    for (int at = steepest + 1; at < 3 * pixel + 3; at++) {
      steepest = size(at) > size(steepest) ? at : steepest;
    }
    return steepest;
  }

  /** Less each channel's darkest level: a veil over the black would flatten a dim rim. */
  private static Mat lessBlack(Mats mats, Mat image) {
    Mat smooth = mats.blurred(image, 2);
    Mat channel = mats.empty();
    double[] black = new double[3];
    for (int i = 0; i < black.length; i++) {
      Core.extractChannel(smooth, channel, i);
      black[i] = Core.minMaxLoc(channel).minVal;
    }
    if (Arrays.stream(black).allMatch(level -> level <= BRIGHTEST_BLACK)) {
      Core.subtract(image, new Scalar(black), image);
    }
    return image;
  }

  private static Mat logarithm(Mats mats, Mat image) {
    byte[] table = new byte[256];
    for (int level = 0; level < table.length; level++) {
      table[level] =
          (byte) Math.round(255 * Math.log1p(level / DARK_LEVEL) / Math.log1p(255 / DARK_LEVEL));
    }
    Core.LUT(image, mats.of(table.length, 1, 1, table), image);
    return image;
  }

  private static short[] shorts(Mat mat) {
    short[] values = new short[(int) mat.total() * mat.channels()];
    mat.get(0, 0, values);
    return values;
  }
}
