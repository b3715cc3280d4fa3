package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/**
 * Imitates a misaligned flash and a cloudy lens: light that waxes and wanes across the photo by up
 * to {@code factor}, and a veil of glare where it is strong.
 */
@Component(service = Augmentation.class)
@PluginId("uneven-light")
public final class UnevenLight extends Occasional {
  private static final double MOST_GLARE = 0.15;

  public UnevenLight() {
    super(0.6, new Limit("factor", 2, 1, 10));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    float[] across = wave(image.width(), random, limit);
    float[] down = wave(image.height(), random, limit);
    float glare = Draws.between(random, 0, MOST_GLARE * (1 - 1 / limit));
    float[] values = image.values();
    int at = 0;
    for (float rowLight : down) {
      for (float columnLight : across) {
        float light = rowLight * columnLight;
        for (int c = 0; c < image.channels(); c++, at++) {
          values[at] = light * (values[at] + glare * light);
        }
      }
    }
  }

  /** Gains along one side. Two such waves multiply, so each goes half of the way. */
  private static float[] wave(int length, RandomGenerator random, double limit) {
    double height = Draws.between(random, 0, 0.5);
    double turns = Draws.between(random, 0.3, 1.5);
    double phase = random.nextDouble();
    float[] gains = new float[length];
    for (int i = 0; i < length; i++) {
      gains[i] =
          (float) Math.pow(limit, height * Math.sin(2 * Math.PI * (phase + turns * i / length)));
    }
    return gains;
  }
}
