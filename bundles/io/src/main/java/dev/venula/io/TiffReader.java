package dev.venula.io;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.PluginId;
import java.awt.image.BufferedImage;
import java.io.IOException;
import org.osgi.service.component.annotations.Component;

/** The first page of a TIFF or BigTIFF file. */
@Component(service = ImageReader.class)
@PluginId("tiff")
public final class TiffReader extends ImageIoReader {
  public TiffReader() {
    super("TIFF", "II[*+]\\x00|MM\\x00[*+]");
  }

  @Override
  Photo decode(javax.imageio.ImageReader decoder, byte[] file) throws IOException {
    // Left alone, the decoder would swap plain colour to blue first, and Photo.of swap it back.
    boolean plainColour =
        decoder.getImageTypes(0).next().getBufferedImageType() == BufferedImage.TYPE_3BYTE_BGR;
    return Orientation.ofExif(file)
        .upright(plainColour ? decodeRgb(decoder) : super.decode(decoder, file));
  }

  /** The JDK's own fails on compressed 16-bit files as editors save them, and on CMYK. */
  @Override
  javax.imageio.ImageReader newDecoder() {
    return new TIFFImageReaderSpi().createReaderInstance(null);
  }
}
