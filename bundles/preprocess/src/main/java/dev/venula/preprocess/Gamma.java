package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import org.opencv.core.Core;
import org.opencv.core.Scalar;
import org.osgi.service.component.annotations.Component;

/**
 * Raises each value to the power {@code 1/gamma}, so a gamma above 1 brightens. Negatives become 0.
 */
@Component
@PluginId("gamma")
public final class Gamma implements Preprocessor {
  @Override
  public Settings defaults() {
    return Settings.of("gamma", 1.2);
  }

  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    double gamma = settings.number("gamma");
    if (gamma < 0.1 || gamma > 10) {
      throw settings.invalid("gamma", "0.1 to 10");
    }
    return Channels.map(
        image,
        field,
        (mats, channel, inside) -> {
          Core.max(channel, Scalar.all(0), channel);
          Core.pow(channel, 1 / gamma, channel);
          return channel;
        });
  }
}
