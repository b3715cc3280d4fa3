package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Stretches or shrinks values about the field's mean, by up to {@code factor}. */
@Component(service = Augmentation.class)
@PluginId("contrast")
public final class Contrast extends Occasional {
  /** A mean of every so many pixels is near enough. Prime, so that it visits every column. */
  private static final int STRIDE = 13;

  public Contrast() {
    super(1, new Limit("factor", 1.3, 1, 10));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    float factor = Draws.factor(random, limit);
    float[] values = image.values();
    int channels = image.channels();
    for (int channel = 0; channel < channels; channel++) {
      float shift = (1 - factor) * mean(image, field.pixels(), channel);
      for (int i = channel; i < values.length; i += channels) {
        values[i] = factor * values[i] + shift;
      }
    }
  }

  private static float mean(Raster image, byte[] field, int channel) {
    double sum = 0;
    int count = 0;
    for (int pixel = 0; pixel < field.length; pixel += STRIDE) {
      if (field[pixel] != 0) {
        sum += image.values()[pixel * image.channels() + channel];
        count++;
      }
    }
    return (float) (sum / Math.max(1, count));
  }
}
