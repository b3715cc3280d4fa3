package dev.venula.dicom;

import dev.venula.api.VenulaException;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Plugins;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The first frame of a DICOM image of any class, with its pixel spacing and laterality. */
@Component(property = "service.ranking:Integer=10") // A DICOM file's preamble may pose as TIFF.
@PluginId("dicom")
public final class DicomReader implements ImageReader {
  /** No fundus camera is this coarse. Exporters write 1 mm, or a screen's pitch, for "unknown". */
  private static final double COARSEST_MICRONS = 200;

  private static final double SQUARE_WITHIN = 0.01;

  private final Plugins plugins;

  @Activate
  public DicomReader(@Reference Plugins plugins) {
    this.plugins = plugins;
  }

  @Override
  public boolean recognises(byte[] start) {
    return Parser.recognises(start);
  }

  @Override
  public void checkHeader(byte[] start) {
    Attributes header = Parser.parse(start);
    if (header.width() > 0 && header.height() > 0) {
      Photo.checkSize(header.width(), header.height());
    }
  }

  @Override
  public Photo read(byte[] file) {
    Attributes image = Parser.image(file);
    Photo photo = pixels(image);
    OptionalDouble microns = micronsPerPixel(image);
    Photo scaled = microns.isPresent() ? photo.withMicronsPerPixel(microns.getAsDouble()) : photo;
    return image.laterality().map(scaled::withLaterality).orElse(scaled);
  }

  private Photo pixels(Attributes image) {
    String uid = image.text(Tag.TRANSFER_SYNTAX);
    TransferSyntax syntax = uid.isEmpty() ? TransferSyntax.NATIVE : TransferSyntax.of(uid);
    int channels = image.unsigned(Tag.SAMPLES_PER_PIXEL, 1);
    if (channels != 1 && channels != 3) {
      throw new VenulaException("DICOM with " + channels + " samples a pixel is not supported");
    }
    try {
      Frame frame =
          switch (syntax) {
            case NATIVE -> Uncompressed.plain(image, channels);
            case RLE -> Uncompressed.runLength(image, channels, Fragments.first(image));
            case JPEG_BASELINE -> baseline(image, channels);
            case JPEG_LOSSLESS -> Jpeg.lossless(image, channels, Fragments.firstStream(image));
            case JPEG_2000 -> Jpeg2000.decode(image, channels, Fragments.firstStream(image));
          };
      return Colours.of(image, frame, syntax == TransferSyntax.JPEG_BASELINE);
    } catch (VenulaException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // Decoders meet damage with unchecked exceptions too.
      throw new VenulaException(
          "the DICOM file's " + syntax + " pixels are damaged or of an unsupported kind", e);
    }
  }

  private Frame baseline(Attributes image, int channels) {
    try (Lease<ImageReader> reader = plugins.lease(ImageReader.class, Choice.of("jpeg"))) {
      return Jpeg.baseline(image, channels, Fragments.firstStream(image), reader);
    }
  }

  private static OptionalDouble micronsPerPixel(Attributes image) {
    String[] millimetres = image.text(Tag.PIXEL_SPACING).split("\\\\", -1);
    try {
      double down = microns(millimetres[0]);
      double across = microns(millimetres[millimetres.length - 1]);
      return down > 0 && down < COARSEST_MICRONS && Math.abs(across / down - 1) <= SQUARE_WITHIN
          ? OptionalDouble.of((down + across) / 2)
          : OptionalDouble.empty();
    } catch (NumberFormatException | ArithmeticException e) {
      return OptionalDouble.empty();
    }
  }

  private static double microns(String millimetres) {
    return new BigDecimal(millimetres.strip()).scaleByPowerOfTen(3).doubleValue();
  }
}
