package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Bends values by a power of up to {@code factor}, keeping the image's darkest and brightest. */
@Component(service = Augmentation.class)
@PluginId("gamma")
public final class Gamma extends Occasional {
  /** The curve is drawn as this many straight pieces: a power for each pixel would be slow. */
  private static final int PIECES = 64;

  public Gamma() {
    super(0.5, new Limit("factor", 1.4, 1, 10));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    float[] values = image.values();
    float darkest = values[0];
    float brightest = values[0];
    for (float value : values) {
      // Branches, because Math.min and max take three times as long over NaN and signed zeros.
      if (value < darkest) {
        darkest = value;
      } else if (value > brightest) {
        brightest = value;
      }
    }
    float range = Math.max(brightest - darkest, 1e-6f);
    float power = Draws.factor(random, limit);
    float[] curve = new float[PIECES + 2];
    for (int knot = 0; knot < curve.length; knot++) {
      curve[knot] = darkest + range * (float) Math.pow((double) knot / PIECES, power);
    }
    float scale = PIECES / range;
    for (int i = 0; i < values.length; i++) {
      float place = (values[i] - darkest) * scale;
      int knot = (int) place;
      values[i] = curve[knot] + (place - knot) * (curve[knot + 1] - curve[knot]);
    }
  }
}
