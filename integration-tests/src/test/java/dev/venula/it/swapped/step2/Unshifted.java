package dev.venula.it.swapped.step2;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.PluginVersion;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import org.osgi.service.component.annotations.Component;

/** A later version of the step, with another behaviour. */
@Component
@PluginId("shift")
@PluginVersion(2)
public class Unshifted implements Preprocessor {
  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    return image;
  }
}
