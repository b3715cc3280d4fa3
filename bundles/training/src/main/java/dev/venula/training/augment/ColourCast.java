package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/**
 * Imitates another sensor: each channel's gain changes by up to {@code factor}, and some of the
 * other channels leaks into it.
 */
@Component(service = Augmentation.class)
@PluginId("colour-cast")
public final class ColourCast extends Occasional {
  public ColourCast() {
    super(0.8, new Limit("factor", 1.5, 1, 10));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    int channels = image.channels();
    float[] own = new float[channels];
    float[] leak = new float[channels];
    for (int c = 0; c < channels; c++) {
      float gain = Draws.factor(random, limit);
      float share = Draws.between(random, 0, 1 - 1 / limit);
      own[c] = gain * (1 - share);
      leak[c] = gain * share / channels;
    }
    float[] values = image.values();
    for (int at = 0; at < values.length; at += channels) {
      float sum = 0;
      for (int c = 0; c < channels; c++) {
        sum += values[at + c];
      }
      for (int c = 0; c < channels; c++) {
        values[at + c] = own[c] * values[at + c] + leak[c] * sum;
      }
    }
  }
}
