package dev.venula.api.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;

/**
 * Turns Java's images into RGB bytes. Grey and RGB samples are taken as stored, because {@code
 * getRGB} holds grey to be linear light and would brighten it.
 */
final class RgbConversion {
  private RgbConversion() {}

  static byte[] of(BufferedImage image) {
    ColorModel colours = image.getColorModel();
    int space = colours.getColorSpace().getType();
    if (!(colours instanceof ComponentColorModel)
        || (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY)) {
      return ofColours(image);
    }
    boolean eightBits =
        colours.getTransferType() == DataBuffer.TYPE_BYTE && colours.getComponentSize(0) == 8;
    return eightBits && !colours.hasAlpha()
        ? ofBytes(image)
        : ofSamples(image, eightBits ? 255 : white(image));
  }

  private static byte[] ofColours(BufferedImage image) {
    int width = image.getWidth();
    byte[] rgb = new byte[width * image.getHeight() * 3];
    int[] row = new int[width];
    for (int y = 0, at = 0; y < image.getHeight(); y++) {
      for (int pixel : image.getRGB(0, y, width, 1, row, 0, width)) {
        for (int shift = 16; shift >= 0; shift -= 8) {
          rgb[at++] = (byte) ((((pixel >> shift) & 255) * (pixel >>> 24) + 127) / 255);
        }
      }
    }
    return rgb;
  }

  private static byte[] ofBytes(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    byte[] samples = (byte[]) image.getRaster().getDataElements(0, 0, width, height, null);
    if (image.getRaster().getNumBands() == 3) {
      return samples;
    }
    byte[] rgb = new byte[samples.length * 3];
    for (int i = 0; i < samples.length; i++) {
      rgb[3 * i] = rgb[3 * i + 1] = rgb[3 * i + 2] = samples[i];
    }
    return rgb;
  }

  private static byte[] ofSamples(BufferedImage image, float white) {
    ColorModel colours = image.getColorModel();
    int width = image.getWidth();
    int bands = colours.getNumComponents();
    int channelStep = colours.getNumColorComponents() == 1 ? 0 : 1;
    boolean fades = colours.hasAlpha() && !colours.isAlphaPremultiplied();
    float opaque = isFloat(colours) ? 1 : (float) Math.pow(2, colours.getComponentSize(0)) - 1;
    byte[] rgb = new byte[width * image.getHeight() * 3];
    float[] row = new float[width * bands];
    for (int y = 0, at = 0; y < image.getHeight(); y++) {
      image.getRaster().getPixels(0, y, width, 1, row);
      for (int i = 0; i < row.length; i += bands) {
        float gain = 255 / white * (fades ? row[i + bands - 1] / opaque : 1);
        for (int channel = 0; channel < 3; channel++) {
          int level = (int) (row[i + channel * channelStep] * gain + 0.5f);
          rgb[at++] = (byte) Math.max(0, Math.min(255, level));
        }
      }
    }
    return rgb;
  }

  /** The top of the narrowest customary range that holds every sample: 1, 255, 511, 1023… */
  private static float white(BufferedImage image) {
    ColorModel colours = image.getColorModel();
    float[] row = new float[image.getWidth()];
    float highest = 0;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int band = 0; band < colours.getNumColorComponents(); band++) {
        for (float sample : image.getRaster().getSamples(0, y, row.length, 1, band, row)) {
          highest = sample > highest ? sample : highest;
        }
      }
    }
    if (isFloat(colours) && highest < 2) {
      return 1;
    }
    int bits = Math.max(Math.getExponent(highest) + 1, Math.min(8, colours.getComponentSize(0)));
    return Math.scalb(1f, bits) - 1;
  }

  private static boolean isFloat(ColorModel colours) {
    return colours.getTransferType() == DataBuffer.TYPE_FLOAT
        || colours.getTransferType() == DataBuffer.TYPE_DOUBLE;
  }
}
