package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import org.osgi.service.component.annotations.Component;

/** Keeps the green channel, in which blood is darkest. A grey image passes unchanged. */
@Component
@PluginId("green")
public final class Green implements Preprocessor {
  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    return Channels.extract(image, image.channels() / 2);
  }

  @Override
  public int channels(int channels, Settings settings) {
    return 1;
  }
}
