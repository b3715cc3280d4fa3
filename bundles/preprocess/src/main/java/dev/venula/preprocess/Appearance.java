package dev.venula.preprocess;

import dev.venula.api.image.Mask;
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
 * What a field looks like. All but the colour are measured on its green channel's local contrast.
 *
 * @param colour the mean
 * @param texture the mean size of the local contrast
 * @param darkLines the share of the field that long dark lines cover
 * @param brightLines the same for bright ones
 * @param sharpness the dark lines' contrast at a fine scale over that at a coarse one
 */
record Appearance(
    Colour colour, double texture, double darkLines, double brightLines, double sharpness) {
  /** Every field is measured at this diameter, in whose pixels the lengths below are given. */
  private static final int DIAMETER = 320;

  private static final int RIM = 6;
  private static final double BACKGROUND_SIGMA = 8;
  private static final double FINE_SIGMA = 0.8;
  private static final double VESSEL_SIGMA = 1.2;
  private static final double COARSE_SIGMA = 2.4;
  private static final int SHORTEST_LINE = 32;

  /** A line is this many times as strong as the mean, and stronger than rounding errors. */
  private static final double LINE_STRENGTH = 1.8;

  private static final double FAINTEST_LINE = 0.002;

  static Appearance of(Mats mats, Photo photo, Mat field, Rect box, Size diameters) {
    int width = (int) Math.ceil(box.width * DIAMETER / diameters.width);
    int height = (int) Math.ceil(box.height * DIAMETER / diameters.height);
    Mat image = Thumbnail.of(mats, photo, box, width, height);
    Mat inside = mats.empty();
    Imgproc.resize(mats.own(field.submat(box)), inside, image.size(), 0, 0, Imgproc.INTER_NEAREST);
    Imgproc.erode(inside, inside, mats.empty(), new Point(-1, -1), RIM);
    double area = Math.max(1, Core.countNonZero(inside));
    double[] mean = Core.mean(image, inside).val;

    Mat green = mats.empty();
    Core.extractChannel(image, green, 1);
    Mat contrast =
        Flatten.flatten(
            mats, mats.converted(green, CvType.CV_32F, 1), inside, BACKGROUND_SIGMA, true);
    Mat valleys = valleys(mats, contrast, VESSEL_SIGMA);
    double strong =
        Math.max(LINE_STRENGTH * Core.norm(valleys, Core.NORM_L1, inside) / area, FAINTEST_LINE);
    Mat dark = lines(mats, valleys, strong, inside);
    Mat bright = lines(mats, mats.converted(valleys, CvType.CV_32F, -1), strong, inside);
    double fine = Core.mean(valleys(mats, contrast, FINE_SIGMA), dark).val[0];
    double coarse = Core.mean(valleys(mats, contrast, COARSE_SIGMA), dark).val[0];
    return new Appearance(
        new Colour((int) mean[0], (int) mean[1], (int) mean[2]),
        Core.norm(contrast, Core.NORM_L1, inside) / area,
        Core.countNonZero(dark) / area,
        Core.countNonZero(bright) / area,
        fine > 0 && coarse > 0 ? fine / coarse : 0);
  }

  /** A difference of Gaussians: positive along dark lines about two sigmas wide. */
  private static Mat valleys(Mats mats, Mat image, double sigma) {
    Mat valleys = mats.blurred(image, 2 * sigma);
    Core.subtract(valleys, mats.blurred(image, sigma), valleys);
    return valleys;
  }

  /** The strong responses that join up into something long, which noise and specks do not. */
  private static Mat lines(Mats mats, Mat response, double threshold, Mat inside) {
    Mat strong = mats.empty();
    Core.compare(response, Scalar.all(threshold), strong, Core.CMP_GT);
    Core.bitwise_and(strong, inside, strong);
    Mat labels = mats.empty();
    Mat stats = mats.empty();
    int count = Imgproc.connectedComponentsWithStats(strong, labels, stats, mats.empty());
    int[] boxes = new int[count * Imgproc.CC_STAT_MAX];
    stats.get(0, 0, boxes);
    int[] owners = new int[(int) labels.total()];
    labels.get(0, 0, owners);
    byte[] lines = new byte[owners.length];
    for (int i = 0; i < lines.length; i++) {
      int at = Imgproc.CC_STAT_MAX * owners[i];
      int length = Math.max(boxes[at + Imgproc.CC_STAT_WIDTH], boxes[at + Imgproc.CC_STAT_HEIGHT]);
      lines[i] = at > 0 && length > SHORTEST_LINE ? Mask.ON : 0;
    }
    return mats.of(response.cols(), response.rows(), 1, lines);
  }
}
