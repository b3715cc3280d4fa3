package dev.venula.api.train;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Settings;
import java.util.random.RandomGenerator;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A plug-in that changes how an image looks, and leaves its vessels where they are. A recipe
 * applies it to preprocessed patches, or to scaled photos (red, green and blue from 0 to 1) before
 * they are preprocessed.
 */
@ConsumerType
public interface Augmentation extends Plugin {
  /**
   * Changes the image in place. The trainer keeps only the pixels inside the field.
   *
   * @param random the only source of chance, so that a run can be repeated
   */
  void apply(Raster image, Mask field, RandomGenerator random, Settings settings);
}
