package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.opencv.Mats;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;
import org.osgi.service.component.annotations.Component;

/**
 * Local contrast: subtracts the background, a Gaussian mean of {@code sigma} pixels over the field
 * alone, and unless {@code divide} is off divides by it too. Uneven light vanishes, and so does the
 * rim, since the outside becomes 0 like any featureless retina.
 */
@Component
@PluginId("flatten")
public final class Flatten implements Preprocessor {
  /** The share of the mean brightness added to the divisor, so that shadows' noise stays small. */
  private static final double SHADOW_FLOOR = 0.3;

  /** The background is smooth, so it is found on a grid on which sigma is this many pixels. */
  private static final double COARSE_SIGMA = 4;

  private static final double TINY = 1e-6;

  @Override
  public Settings defaults() {
    return Settings.of("sigma", 16).with("divide", true);
  }

  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    double sigma = settings.number("sigma");
    boolean divide = settings.flag("divide");
    if (sigma < 1 || sigma > 1000) {
      throw settings.invalid("sigma", "1 to 1000");
    }
    return Channels.map(
        image, field, (mats, channel, inside) -> flatten(mats, channel, inside, sigma, divide));
  }

  /** Overwrites a channel with its local contrast. */
  static Mat flatten(Mats mats, Mat channel, Mat field, double sigma, boolean divide) {
    Mat background = background(mats, Channels.fillOutside(mats, channel, field, 0), field, sigma);
    Core.subtract(channel, background, channel);
    if (divide) {
      Core.absdiff(background, Scalar.all(0), background);
      double floor = SHADOW_FLOOR * Core.mean(background, field).val[0] + TINY;
      Core.add(background, Scalar.all(floor), background);
      Core.divide(channel, background, channel);
    }
    return Channels.fillOutside(mats, channel, field, 0);
  }

  private static Mat background(Mats mats, Mat masked, Mat field, double sigma) {
    double step = Math.max(1, sigma / COARSE_SIGMA);
    Size coarse = new Size(Math.ceil(masked.cols() / step), Math.ceil(masked.rows() / step));
    Mat cover = mats.converted(field, CvType.CV_32F, 1 / 255.0);
    Mat sum = mats.blurred(mats.resized(masked, coarse, Imgproc.INTER_LINEAR), sigma / step);
    Mat weight = mats.blurred(mats.resized(cover, coarse, Imgproc.INTER_LINEAR), sigma / step);
    Core.max(weight, Scalar.all(TINY), weight);
    Core.divide(sum, weight, sum);
    return mats.resized(sum, masked.size(), Imgproc.INTER_LINEAR);
  }
}
