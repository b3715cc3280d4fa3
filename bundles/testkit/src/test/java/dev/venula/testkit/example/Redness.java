package dev.venula.testkit.example;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import org.osgi.service.component.annotations.Component;

@Component
@PluginId("redness")
public final class Redness implements Preprocessor {
  @Override
  public Settings defaults() {
    return Settings.of("gain", 1);
  }

  @Override
  public int channels(int channels, Settings settings) {
    return 1;
  }

  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    float gain = (float) settings.number("gain");
    float[] rgb = image.values();
    float[] redness = new float[image.width() * image.height()];
    for (int i = 0; i < redness.length; i++) {
      redness[i] = gain * (rgb[3 * i] - rgb[3 * i + 1]);
    }
    return new Raster(image.width(), image.height(), 1, redness);
  }
}
