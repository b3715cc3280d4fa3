package dev.venula.training.augment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Augmentation;
import java.util.random.RandomGenerator;

/** An augmentation with two settings: the {@code chance} that it acts, and how far it may go. */
abstract class Occasional implements Augmentation {
  /** The setting for how far it may go: its name, default and range. */
  record Limit(String key, Number usual, double least, double most) {}

  private final double chance;
  private final Limit limit;

  Occasional(double chance, Limit limit) {
    this.chance = chance;
    this.limit = limit;
  }

  abstract void change(Raster image, Mask field, RandomGenerator random, double limit);

  @Override
  public final Settings defaults() {
    return Settings.of("chance", chance).with(limit.key(), limit.usual());
  }

  @Override
  public final void apply(Raster image, Mask field, RandomGenerator random, Settings settings) {
    double value = settings.number(limit.key(), limit.least(), limit.most());
    if (random.nextDouble() < settings.number("chance", 0, 1)) {
      change(image, field, random, value);
    }
  }
}
