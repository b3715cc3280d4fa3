package dev.venula.api.image;

import dev.venula.api.VenulaException;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.OptionalDouble;

/** A photograph as it is displayed: upright, in 8-bit sRGB. */
public final class Photo {
  /** The largest image that is read from a file. */
  public static final int MAX_PIXELS = 100_000_000;

  private final int width;
  private final int height;
  private final byte[] rgb;
  private final OptionalDouble micronsPerPixel;
  private final Optional<Laterality> laterality;

  private Photo(
      int width,
      int height,
      byte[] rgb,
      OptionalDouble micronsPerPixel,
      Optional<Laterality> laterality) {
    Sizes.check(width, height, 3, rgb.length);
    this.width = width;
    this.height = height;
    this.rgb = rgb;
    this.micronsPerPixel = micronsPerPixel;
    this.laterality = laterality;
  }

  /** Wraps raw pixels: red, green and blue bytes for each. */
  public static Photo ofRgb(int width, int height, byte[] rgb) {
    return new Photo(width, height, rgb, OptionalDouble.empty(), Optional.empty());
  }

  /**
   * Copies an image of any type. Transparent parts turn black. Samples deeper than 8 bits are
   * scaled by the bits that they use, so 12-bit data in a 16-bit image keeps its brightness.
   */
  public static Photo of(BufferedImage image) {
    return ofRgb(image.getWidth(), image.getHeight(), RgbConversion.of(image));
  }

  /**
   * Checks the size that a file's header declares, before anything is decoded.
   *
   * @throws VenulaException if it is empty, or over {@link #MAX_PIXELS}
   */
  public static void checkSize(int width, int height) {
    if (width < 1 || height < 1) {
      throw new VenulaException("its header declares no pixels");
    }
    if ((long) width * height > MAX_PIXELS) {
      throw new VenulaException(
          width + "×" + height + " is over the limit of " + MAX_PIXELS / 1_000_000 + " megapixels");
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Red, green and blue bytes for each pixel. */
  public byte[] rgb() {
    return rgb;
  }

  /** The side of a pixel on the retina; empty if it is unknown, or the pixels are not square. */
  public OptionalDouble micronsPerPixel() {
    return micronsPerPixel;
  }

  /** Empty if the file does not say which eye it shows. */
  public Optional<Laterality> laterality() {
    return laterality;
  }

  public Photo withMicronsPerPixel(double microns) {
    return new Photo(width, height, rgb, OptionalDouble.of(microns), laterality);
  }

  public Photo withLaterality(Laterality eye) {
    return new Photo(width, height, rgb, micronsPerPixel, Optional.of(eye));
  }
}
