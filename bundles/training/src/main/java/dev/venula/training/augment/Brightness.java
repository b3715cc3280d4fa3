package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Adds up to ±{@code shift} to every value. */
@Component(service = Augmentation.class)
@PluginId("brightness")
public final class Brightness extends Occasional {
  public Brightness() {
    super(1, new Limit("shift", 0.2, 0, 10));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    float shift = Draws.offset(random, limit);
    float[] values = image.values();
    for (int i = 0; i < values.length; i++) {
      values[i] += shift;
    }
  }
}
