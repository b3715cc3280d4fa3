package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Adds Gaussian noise with a standard deviation of up to {@code deviation}. */
@Component(service = Augmentation.class)
@PluginId("noise")
public final class Noise extends Occasional {
  /** Runs of this length are taken from anywhere in a table, which is far quicker than drawing. */
  private static final int RUN = 251;

  private static final float[] TABLE = new float[1 << 14];

  static {
    Random random = new Random(0);
    for (int i = 0; i < TABLE.length; i++) {
      TABLE[i] = (float) random.nextGaussian();
    }
  }

  public Noise() {
    super(0.3, new Limit("deviation", 0.15, 0, 10));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    float deviation = Draws.between(random, 0, limit);
    float[] values = image.values();
    for (int start = 0; start < values.length; start += RUN) {
      int shift = random.nextInt(TABLE.length - RUN) - start;
      int end = Math.min(start + RUN, values.length);
      for (int i = start; i < end; i++) {
        values[i] += deviation * TABLE[i + shift];
      }
    }
  }
}
