package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Blurs with a standard deviation of up to {@code sigma} pixels of the working grid. */
@Component(service = Augmentation.class)
@PluginId("blur")
public final class Blur extends Occasional {
  /** The variance of the kernel ¼ ½ ¼. Variances add, and repeated passes tend to a Gaussian. */
  private static final double MOST_IN_A_PASS = 0.5;

  public Blur() {
    super(0.2, new Limit("sigma", 1, 0, 8));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    double sigma = Draws.between(random, 0, limit);
    int passes = (int) Math.ceil(sigma * sigma / MOST_IN_A_PASS);
    float side = (float) (sigma * sigma / passes / 2);
    float[] values = image.values();
    int row = image.width() * image.channels();
    float[] above = new float[row];
    for (int pass = 0; pass < passes; pass++) {
      System.arraycopy(values, 0, above, 0, row);
      for (int start = 0; start < values.length; start += row) {
        down(values, start, Math.min(start + row, values.length - row), above, side);
        for (int channel = 0; channel < image.channels(); channel++) {
          across(values, start + channel, start + row, image.channels(), side);
        }
      }
    }
  }

  /** Mixes a row with its neighbours, and leaves what it held in {@code above} for the next. */
  private static void down(float[] values, int start, int below, float[] above, float side) {
    for (int i = 0; i < above.length; i++) {
      float here = values[start + i];
      values[start + i] = here + side * (above[i] + values[below + i] - 2 * here);
      above[i] = here;
    }
  }

  private static void across(float[] values, int start, int end, int stride, float side) {
    float left = values[start];
    int i = start;
    for (; i + stride < end; i += stride) {
      float here = values[i];
      values[i] = here + side * (left + values[i + stride] - 2 * here);
      left = here;
    }
    values[i] += side * (left - values[i]);
  }
}
