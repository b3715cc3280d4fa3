package dev.venula.api.image;

import dev.venula.api.VenulaException;
import java.io.InputStream;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that reads images through the installed {@link ImageReader}s, and encodes them.
 * Thread-safe. A file that cannot be read gives a {@link VenulaException} with its name and the
 * cause.
 */
@ProviderType
public interface Images {
  Photo read(Path file);

  /** Reads a stream to its end and leaves it open; {@code name} stands for it in messages. */
  Photo read(InputStream content, String name);

  /** Reads a label or a field mask by its colours: bright pixels are in the set. */
  Mask readMask(Path file);

  /** The same from a stream, which is left open. */
  Mask readMask(InputStream content, String name);

  /** A greyscale PNG file of 0 and 255. */
  byte[] png(Mask mask);

  /** An 8-bit PNG file of a raster with one or three channels, from 0 (black) to 1 (white). */
  byte[] png(Raster raster);

  byte[] png(Photo photo);

  /**
   * A JPEG file of the photo with the vessels tinted, shrunk to at most {@code longestSide} pixels.
   */
  byte[] overlay(Photo photo, Mask vessels, int longestSide);
}
