package dev.venula.it.host;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** As soon as it can, counts photo.png's vessels into result.txt and stops the framework. */
@Component
public class Viewer {
  @Activate
  public Viewer(BundleContext context, @Reference VesselCounter counter) {
    Path folder = Path.of(context.getProperty("viewer.folder"));
    new Thread(() -> view(folder, counter, context)).start();
  }

  private static void view(Path folder, VesselCounter counter, BundleContext context) {
    try {
      try {
        File photo = folder.resolve("photo.png").toFile();
        Files.writeString(folder.resolve("result.txt"), counter.count(ImageIO.read(photo)));
      } finally {
        context.getBundle(0).stop();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (BundleException e) {
      throw new IllegalStateException(e);
    }
  }
}
