package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * What a field looks like.
 *
 * @param colour the mean
 * @param shadow the share of the field that is all but black beside the rest
 * @param texture the mean size of the green channel's local contrast
 */
record Appearance(Colour colour, double shadow, double texture, Lines lines) {
  /** Every field is measured at this diameter, in whose pixels the lengths below are given. */
  private static final int DIAMETER = 320;

  private static final int RIM = 6;
  private static final double BACKGROUND_SIGMA = 8;

  /** A shadow has less than this share of the mean brightness. */
  private static final double SHADOW = 0.2;

  static Appearance of(Mats mats, Photo photo, Mat field, Rect box, Size diameters) {
    int width = (int) Math.ceil(box.width * DIAMETER / diameters.width);
    int height = (int) Math.ceil(box.height * DIAMETER / diameters.height);
    Mat image = Thumbnail.of(mats, photo, box, width, height);
    Mat inside = mats.empty();
    Imgproc.resize(mats.own(field.submat(box)), inside, image.size(), 0, 0, Imgproc.INTER_NEAREST);
    Imgproc.erode(inside, inside, mats.empty(), new Point(-1, -1), RIM);
    double[] mean = Core.mean(image, inside).val;

    Mat green = mats.empty();
    Core.extractChannel(image, green, 1);
    Mat contrast =
        Flatten.flatten(
            mats, mats.converted(green, CvType.CV_32F, 1), inside, BACKGROUND_SIGMA, true);
    return new Appearance(
        new Colour((int) mean[0], (int) mean[1], (int) mean[2]),
        shadow(mats, image, inside),
        Core.norm(contrast, Core.NORM_L1, inside) / Math.max(1, Core.countNonZero(inside)),
        Lines.of(mats, contrast, inside));
  }

  private static double shadow(Mats mats, Mat image, Mat inside) {
    Mat grey = mats.empty();
    Imgproc.cvtColor(image, grey, Imgproc.COLOR_RGB2GRAY);
    Core.compare(grey, Scalar.all(SHADOW * Core.mean(grey, inside).val[0]), grey, Core.CMP_LT);
    return Core.mean(grey, inside).val[0] / 255;
  }
}
