package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import org.osgi.service.component.annotations.Component;

/** Sets everything outside the field to 0. */
@Component
@PluginId("mask-field")
public final class MaskField implements Preprocessor {
  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    return Channels.map(
        image, field, (mats, channel, inside) -> Channels.fillOutside(mats, channel, inside, 0));
  }
}
