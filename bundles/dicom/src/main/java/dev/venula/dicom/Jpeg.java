package dev.venula.dicom;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.Lease;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ServiceRegistry;

/** Frames in baseline and lossless JPEG. */
final class Jpeg {
  private Jpeg() {}

  /**
   * Decodes to grey or RGB with the reader of JPEG files. DICOM names the colour space outside the
   * stream, so an Adobe segment is put in to say it; a segment of the stream's own overrides that.
   */
  static Frame baseline(Attributes image, int channels, byte[] data, Lease<ImageReader> reader) {
    boolean ybr = image.text(Tag.PHOTOMETRIC).startsWith("YBR");
    byte[] file =
        ByteBuffer.allocate(data.length + 16)
            .put(data, 0, 2)
            .putInt(0xFFEE_000E)
            .put("Adobe".getBytes(StandardCharsets.US_ASCII))
            .put(new byte[] {0, 100, 0, 0, 0, 0, (byte) (ybr ? 1 : 0)})
            .put(data, 2, data.length - 2)
            .array();
    Photo photo = reader.call(it -> it.read(file));
    Frame.checkSize(image, photo.width(), photo.height());
    Frame frame = new Frame(photo.width(), photo.height(), channels);
    byte[] rgb = photo.rgb();
    for (int i = 0, step = 3 / channels; i < frame.samples.length; i++) {
      frame.samples[i] = (char) (rgb[i * step] & 255);
    }
    return frame;
  }

  static Frame lossless(Attributes image, int channels, byte[] data) throws IOException {
    javax.imageio.ImageReader decoder = losslessDecoder();
    try {
      decoder.setInput(new ByteArrayImageInputStream(data));
      Frame.checkSize(image, decoder.getWidth(0), decoder.getHeight(0));
      // Every sample takes a bit at least.
      if (8L * data.length < (long) image.width() * image.height() * channels) {
        throw Damage.of("it has too few pixels");
      }
      java.awt.image.Raster raster = decoder.readRaster(0, null);
      if (raster.getNumBands() != channels) {
        throw Damage.of("its compressed image has other channels than it declares");
      }
      Frame frame = new Frame(image.width(), image.height(), channels);
      int[] row = new int[frame.width * channels];
      for (int y = 0, to = 0; y < frame.height; y++) {
        for (int sample : raster.getPixels(0, y, frame.width, 1, row)) {
          frame.samples[to++] = (char) sample;
        }
      }
      return frame;
    } finally {
      decoder.dispose();
    }
  }

  /**
   * TwelveMonkeys' decoder looks the JDK's up as it is registered, so both go in a private
   * registry.
   */
  private static javax.imageio.ImageReader losslessDecoder() throws IOException {
    ServiceRegistry registry =
        new ServiceRegistry(List.<Class<?>>of(ImageReaderSpi.class).iterator());
    IIORegistry.getDefaultInstance()
        .getServiceProviders(
            ImageReaderSpi.class,
            it -> it.getClass().getModule().equals(ImageIO.class.getModule()),
            false)
        .forEachRemaining(registry::registerServiceProvider);
    ImageReaderSpi provider = new JPEGImageReaderSpi();
    registry.registerServiceProvider(provider);
    return provider.createReaderInstance();
  }
}
