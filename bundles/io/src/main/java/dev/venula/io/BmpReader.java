package dev.venula.io;

import dev.venula.api.image.ImageReader;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** Windows bitmaps. */
@Component(service = ImageReader.class)
@PluginId("bmp")
public final class BmpReader extends ImageIoReader {
  /** Text can start with BM too, so the signature takes in the small length of the header. */
  public BmpReader() {
    super("BMP", "BM.{13}\\x00{3}");
  }
}
