package dev.venula.io;

import dev.venula.api.image.ImageReader;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** The first frame of a GIF file. */
@Component(service = ImageReader.class)
@PluginId("gif")
public final class GifReader extends ImageIoReader {
  public GifReader() {
    super("GIF", "GIF8[79]a");
  }
}
