package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.opencv.Mats;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * The long lines in a field's local contrast. In a retina, they are the vessels.
 *
 * @param dark the share of the field that dark ones cover
 * @param bright the same for bright ones
 * @param joined the share of all dark marks that is part of a line, not of a speck or a letter
 * @param depth the dark ones' mean contrast
 * @param mottle the median contrast of the field, over that depth
 * @param sharpness their contrast at a fine scale over that at a coarse one
 */
record Lines(
    double dark, double bright, double joined, double depth, double mottle, double sharpness) {
  /** In the pixels of {@link Appearance}. */
  private static final double FINE_SIGMA = 0.8;

  private static final double VESSEL_SIGMA = 1.2;
  private static final double COARSE_SIGMA = 2.4;
  private static final int SHORTEST = 32;

  /** A mark is this many times as strong as the mean, and stronger than rounding errors. */
  private static final double MARK_STRENGTH = 1.8;

  private static final double FAINTEST_MARK = 0.002;

  static Lines of(Mats mats, Mat contrast, Mat inside) {
    double area = Math.max(1, Core.countNonZero(inside));
    Mat valleys = valleys(mats, contrast, VESSEL_SIGMA);
    double strong =
        Math.max(MARK_STRENGTH * Core.norm(valleys, Core.NORM_L1, inside) / area, FAINTEST_MARK);
    Mat marks = marks(mats, valleys, strong, inside);
    Mat dark = lines(mats, marks);
    Mat bright =
        lines(mats, marks(mats, mats.converted(valleys, CvType.CV_32F, -1), strong, inside));
    double depth = Core.mean(valleys, dark).val[0];
    return new Lines(
        Core.countNonZero(dark) / area,
        Core.countNonZero(bright) / area,
        ratio(Core.countNonZero(dark), Core.countNonZero(marks)),
        depth,
        ratio(medianSize(valleys, inside), depth),
        ratio(
            Core.mean(valleys(mats, contrast, FINE_SIGMA), dark).val[0],
            Core.mean(valleys(mats, contrast, COARSE_SIGMA), dark).val[0]));
  }

  /** A difference of Gaussians: positive along dark lines about two sigmas wide. */
  private static Mat valleys(Mats mats, Mat image, double sigma) {
    Mat valleys = mats.blurred(image, 2 * sigma);
    Core.subtract(valleys, mats.blurred(image, sigma), valleys);
    return valleys;
  }

  private static Mat marks(Mats mats, Mat response, double threshold, Mat inside) {
    Mat marks = mats.empty();
    Core.compare(response, Scalar.all(threshold), marks, Core.CMP_GT);
    Core.bitwise_and(marks, inside, marks);
    return marks;
  }

  /** The marks that join up into something long. */
  private static Mat lines(Mats mats, Mat marks) {
    Mat labels = mats.empty();
    Mat stats = mats.empty();
    int count = Imgproc.connectedComponentsWithStats(marks, labels, stats, mats.empty());
    int[] boxes = new int[count * Imgproc.CC_STAT_MAX];
    stats.get(0, 0, boxes);
    int[] owners = new int[(int) labels.total()];
    labels.get(0, 0, owners);
    byte[] lines = new byte[owners.length];
    for (int i = 0; i < lines.length; i++) {
      int at = Imgproc.CC_STAT_MAX * owners[i];
      int length = Math.max(boxes[at + Imgproc.CC_STAT_WIDTH], boxes[at + Imgproc.CC_STAT_HEIGHT]);
      lines[i] = at > 0 && length > SHORTEST ? Mask.ON : 0;
    }
    return mats.of(marks.cols(), marks.rows(), 1, lines);
  }

  /** From a sample of the field, which is plenty. */
  private static double medianSize(Mat response, Mat inside) {
    float[] values = Mats.raster(response).values();
    byte[] field = Mats.bytes(inside);
    double[] sizes =
        IntStream.iterate(0, at -> at < values.length, at -> at + 13)
            .filter(at -> field[at] != 0)
            .mapToDouble(at -> Math.abs(values[at]))
            .sorted()
            .toArray();
    return sizes.length == 0 ? 0 : sizes[sizes.length / 2];
  }

  /** 0 unless both are positive. */
  private static double ratio(double part, double whole) {
    return part > 0 && whole > 0 ? part / whole : 0;
  }
}
