package dev.venula.measure;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/**
 * The box-counting dimension of the mask: the slope of log(boxes that hold a vessel) against log(1
 * / their side), for sides of 4, 8, 16… pixels up to a quarter of the vessels' radius of gyration.
 * That limit, unlike the image's size, is the same however the photo is turned or padded.
 */
@Component
@PluginId("fractal-dimension")
public final class FractalDimension implements Measurement {
  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    Mask boxes = halved(vessels.vessels());
    // Sizes are counted in doublings from 4 pixels. The last one counts in part, so that the
    // dimension does not jump when it comes in.
    double sizes = Math.log(2 * gyration(boxes) / 4 / 4) / Math.log(2) + 1;
    if (!(sizes >= 2)) {
      return OptionalDouble.empty();
    }
    List<Double> logCounts = new ArrayList<>();
    for (; logCounts.size() < sizes; boxes = halved(boxes)) {
      logCounts.add(Math.log(doubleBoxes(boxes)) / Math.log(2));
    }
    return OptionalDouble.of(-slope(logCounts, sizes));
  }

  /** A pixel for each box of 2×2, set if any of the four is. */
  private static Mask halved(Mask mask) {
    int width = (mask.width() + 1) / 2;
    int height = (mask.height() + 1) / 2;
    byte[] pixels = mask.pixels();
    byte[] half = new byte[width * height];
    for (int y = 0; y < height; y++) {
      int upper = 2 * y * mask.width();
      int lower = Math.min(2 * y + 1, mask.height() - 1) * mask.width();
      for (int x = 0; x < width; x++) {
        int left = 2 * x;
        int right = Math.min(left + 1, mask.width() - 1);
        half[y * width + x] =
            (byte)
                (pixels[upper + left]
                    | pixels[upper + right]
                    | pixels[lower + left]
                    | pixels[lower + right]);
      }
    }
    return new Mask(width, height, half);
  }

  /** The number of occupied boxes of twice the side, averaged over the grid's four placings. */
  private static double doubleBoxes(Mask boxes) {
    int width = boxes.width();
    byte[] pixels = boxes.pixels();
    int count = 0;
    for (int y = 0; y <= boxes.height(); y++) {
      int upper = Math.max(y - 1, 0) * width;
      int lower = Math.min(y, boxes.height() - 1) * width;
      int previous = 0;
      for (int x = 0; x < width; x++) {
        int column = (pixels[upper + x] | pixels[lower + x]) & 1;
        count += previous | column;
        previous = column;
      }
      count += previous;
    }
    return count / 4.0;
  }

  /** The root mean square distance of a mask's pixels from their centre; NaN if it has none. */
  private static double gyration(Mask mask) {
    double count = 0;
    double sumX = 0;
    double sumY = 0;
    double squares = 0;
    for (int y = 0; y < mask.height(); y++) {
      for (int x = 0; x < mask.width(); x++) {
        if (mask.contains(x, y)) {
          count++;
          sumX += x;
          sumY += y;
          squares += (double) x * x + (double) y * y;
        }
      }
    }
    return Math.sqrt((squares - (sumX * sumX + sumY * sumY) / count) / count);
  }

  /** Least squares over the first {@code count} values, the last weighted by the fraction. */
  private static double slope(List<Double> values, double count) {
    double meanX = 0;
    for (int x = 0; x < count; x++) {
      meanX += Math.min(1, count - x) * x / count;
    }
    double covariance = 0;
    double variance = 0;
    for (int x = 0; x < count; x++) {
      double weight = Math.min(1, count - x);
      covariance += weight * (x - meanX) * values.get(x);
      variance += weight * (x - meanX) * (x - meanX);
    }
    return covariance / variance;
  }
}
