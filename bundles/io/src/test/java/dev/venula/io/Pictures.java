package dev.venula.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Images;
import dev.venula.api.image.Photo;
import dev.venula.testkit.InMemoryPlugins;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Image files for tests, and the service that reads them. */
final class Pictures {
  static final Images IMAGES =
      new ImageFiles(
          new InMemoryPlugins()
              .add(ImageReader.class, "jpeg", new JpegReader())
              .add(ImageReader.class, "png", new PngReader())
              .add(ImageReader.class, "tiff", new TiffReader())
              .add(ImageReader.class, "gif", new GifReader())
              .add(ImageReader.class, "bmp", new BmpReader())
              .add(ImageReader.class, "pnm", new PnmReader()));

  private Pictures() {}

  /** Four flat quarters of 32×16 pixels: red and green above, blue and white below. */
  static BufferedImage quarters() {
    int[] colours = {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF};
    return drawn(64, 32, BufferedImage.TYPE_INT_RGB, (x, y) -> colours[y / 16 * 2 + x / 32]);
  }

  static BufferedImage drawn(int width, int height, int type, IntBinaryOperator colour) {
    BufferedImage image = new BufferedImage(width, height, type);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, colour.applyAsInt(i % width, i / width));
    }
    return image;
  }

  /**
   * A file in a format that ImageIO writes, or {@code ppm}, or such as {@code tiff-LZW}; with
   * {@code .gz}, zipped.
   */
  static byte[] file(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (format.endsWith(".gz")) {
      return zipped(file(image, format.replace(".gz", "")));
    } else if (format.equals("ppm")) {
      out.write(
          ascii("P6\n# a comment\n" + image.getWidth() + " " + image.getHeight() + "\n255\n"));
      out.write(Photo.of(image).rgb());
    } else if (format.startsWith("tiff-")) {
      ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
      ImageWriteParam options = writer.getDefaultWriteParam();
      options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      options.setCompressionType(format.replace("tiff-", ""));
      try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
        writer.setOutput(stream);
        writer.write(null, new IIOImage(image, null, null), options);
      }
    } else {
      assertThat(ImageIO.write(image, format, out)).isTrue();
    }
    return out.toByteArray();
  }

  static byte[] zipped(byte[] file) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream zip = new GZIPOutputStream(out)) {
      zip.write(file);
    }
    return out.toByteArray();
  }

  static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  static Photo read(byte[] file) {
    return IMAGES.read(new ByteArrayInputStream(file), "eye");
  }

  static double meanDifference(Photo one, Photo other) {
    assertThat(one.width()).isEqualTo(other.width());
    assertThat(one.height()).isEqualTo(other.height());
    return IntStream.range(0, one.rgb().length)
        .map(i -> Math.abs((one.rgb()[i] & 255) - (other.rgb()[i] & 255)))
        .average()
        .orElseThrow();
  }
}
