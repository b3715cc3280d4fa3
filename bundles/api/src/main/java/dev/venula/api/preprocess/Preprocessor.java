package dev.venula.api.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Settings;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A plug-in for one step between the scaled photo and the network. A model's first step receives
 * red, green and blue from 0 to 1, at the model's working diameter.
 */
@ConsumerType
public interface Preprocessor extends Plugin {
  /** Returns an image of the same width and height, and leaves its arguments as they are. */
  Raster apply(Raster image, Mask field, Settings settings);

  /** How many channels this step makes of an image that has {@code channels}. */
  default int channels(int channels, Settings settings) {
    return channels;
  }
}
