package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/**
 * Scatters up to {@code count} clusters of blobs, bright like exudates or dark like haemorrhages,
 * so that a network learns not to take them or the gaps between them for vessels. They tint rather
 * than cover, so that labelled vessels stay visible.
 */
@Component(service = Augmentation.class)
@PluginId("lesions")
public final class Lesions extends Occasional {
  /** The most that a blob's centre changes red, green and blue, as a share of what was there. */
  private static final float[] EXUDATE = {0.3f, 0.7f, 0.4f};

  private static final float[] HAEMORRHAGE = {-0.2f, -0.5f, -0.4f};
  private static final int MOST_BLOBS = 14;

  public Lesions() {
    super(0.5, new Limit("count", 16, 1, 1000));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    for (int clusters = 1 + random.nextInt((int) limit); clusters > 0; clusters--) {
      float[] tint = random.nextBoolean() ? EXUDATE : HAEMORRHAGE;
      float x = Draws.between(random, 0, image.width());
      float y = Draws.between(random, 0, image.height());
      // From a microaneurysm, 0.2% of the field across, to a blot of 5%.
      float radius = 0.005f * image.width() * Draws.factor(random, 5);
      float spread = radius * Draws.between(random, 1, 8);
      for (int blobs = 1 + random.nextInt(MOST_BLOBS); blobs > 0; blobs--) {
        blob(
            image,
            x + Draws.offset(random, spread),
            y + Draws.offset(random, spread),
            radius * Draws.factor(random, 1.5),
            tint,
            random);
      }
    }
  }

  /** An ellipse at any angle, with an edge from soft to sharp. */
  private static void blob(
      Raster image,
      float centreX,
      float centreY,
      float radius,
      float[] tint,
      RandomGenerator random) {
    double angle = Draws.offset(random, Math.PI);
    float cos = (float) Math.cos(angle) / radius;
    float sin = (float) Math.sin(angle) / radius;
    float narrowing = Draws.between(random, 1, 2);
    float sharpness = Draws.between(random, 1, 3);
    float strength = Draws.between(random, 0.2, 0.8);
    int channels = image.channels();
    int right = Math.min(image.width() - 1, (int) (centreX + radius));
    int bottom = Math.min(image.height() - 1, (int) (centreY + radius));
    for (int y = Math.max(0, (int) (centreY - radius)); y <= bottom; y++) {
      for (int x = Math.max(0, (int) (centreX - radius)); x <= right; x++) {
        float along = cos * (x - centreX) + sin * (y - centreY);
        float across = narrowing * (cos * (y - centreY) - sin * (x - centreX));
        float depth = Math.min(1, sharpness * (1 - along * along - across * across));
        if (depth > 0) {
          float cover = strength * depth * depth * (3 - 2 * depth);
          for (int c = 0; c < channels; c++) {
            // An image that is not RGB changes as green does.
            image.values()[(y * image.width() + x) * channels + c] *=
                1 + cover * tint[channels == 3 ? c : 1];
          }
        }
      }
    }
  }
}
