package dev.venula.it.swapped.step;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** Adds what its bundle's manifest says, so that a result shows which build of it ran. */
@Component
@PluginId("shift")
public class Shift implements Preprocessor {
  private final float amount;

  @Activate
  public Shift(BundleContext context) {
    amount = Float.parseFloat(context.getBundle().getHeaders().get("Shift"));
  }

  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    return Late.shift(image, amount);
  }

  /** Loaded during the first call, which fails if the bundle has been refreshed under it. */
  private static final class Late {
    static Raster shift(Raster image, float amount) {
      float[] values = image.values().clone();
      for (int i = 0; i < values.length; i++) {
        values[i] += amount;
      }
      return new Raster(image.width(), image.height(), image.channels(), values);
    }
  }
}
