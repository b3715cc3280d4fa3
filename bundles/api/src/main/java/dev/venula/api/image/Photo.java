package dev.venula.api.image;

import java.awt.image.BufferedImage;

/** A photograph as it is displayed: upright, in 8-bit sRGB. */
public final class Photo {
  private final int width;
  private final int height;
  private final byte[] rgb;

  private Photo(int width, int height, byte[] rgb) {
    Sizes.check(width, height, 3, rgb.length);
    this.width = width;
    this.height = height;
    this.rgb = rgb;
  }

  /** Wraps raw pixels: red, green and blue bytes for each. */
  public static Photo ofRgb(int width, int height, byte[] rgb) {
    return new Photo(width, height, rgb);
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
}
