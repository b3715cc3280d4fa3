package dev.venula.api.image;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.OptionalDouble;

/** A photograph as it is displayed: upright, in 8-bit sRGB. */
public final class Photo {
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

  /** Copies an image of any type. */
  public static Photo of(BufferedImage image) {
    int width = image.getWidth();
    byte[] rgb = new byte[width * image.getHeight() * 3];
    int[] row = new int[width];
    for (int y = 0, at = 0; y < image.getHeight(); y++) {
      for (int pixel : image.getRGB(0, y, width, 1, row, 0, width)) {
        rgb[at++] = (byte) (pixel >> 16);
        rgb[at++] = (byte) (pixel >> 8);
        rgb[at++] = (byte) pixel;
      }
    }
    return ofRgb(width, image.getHeight(), rgb);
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
