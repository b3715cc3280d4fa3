package dev.venula.io;

import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.PluginId;
import java.io.IOException;
import org.osgi.service.component.annotations.Component;

/** The first page of a TIFF file. */
@Component(service = ImageReader.class)
@PluginId("tiff")
public final class TiffReader extends ImageIoReader {
  public TiffReader() {
    super("TIFF", "II\\*\\x00|MM\\x00\\*");
  }

  @Override
  Photo decode(javax.imageio.ImageReader decoder, byte[] file) throws IOException {
    return Orientation.ofExif(file).upright(super.decode(decoder, file));
  }
}
