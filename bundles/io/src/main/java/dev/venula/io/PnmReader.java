package dev.venula.io;

import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import dev.venula.api.image.ImageReader;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** Netpbm's PPM, PGM and PBM. */
@Component(service = ImageReader.class)
@PluginId("pnm")
public final class PnmReader extends ImageIoReader {
  public PnmReader() {
    super("PPM", "P[1-6]\\s+[\\d#]");
  }

  @Override
  javax.imageio.ImageReader newDecoder() {
    return new PNMImageReaderSpi().createReaderInstance(null);
  }
}
