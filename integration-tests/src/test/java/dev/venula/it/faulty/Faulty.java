package dev.venula.it.faulty;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import java.util.concurrent.Semaphore;
import org.osgi.service.component.annotations.Component;

/** A step that goes wrong in the way that its setting names. */
@Component
@PluginId("faulty")
public class Faulty implements Preprocessor {
  @Override
  public Settings defaults() {
    return Settings.of("fault", "throws");
  }

  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    return switch (settings.text("fault")) {
      case "shrinks" -> new Raster(1, 1, 1, new float[1]);
      case "hangs" -> hang(image);
      case "gives-null" -> null;
      default -> throw new NoClassDefFoundError("com/acme/Missing");
    };
  }

  private static Raster hang(Raster image) {
    new Semaphore(0).acquireUninterruptibly();
    return image;
  }
}
