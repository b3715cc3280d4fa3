package dev.venula.api.image;

/** An image of floats, with each pixel's channels side by side. */
public final class Raster {
  private final int width;
  private final int height;
  private final int channels;
  private final float[] values;

  public Raster(int width, int height, int channels, float[] values) {
    Sizes.check(width, height, channels, values.length);
    this.width = width;
    this.height = height;
    this.channels = channels;
    this.values = values;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int channels() {
    return channels;
  }

  public float[] values() {
    return values;
  }

  public float get(int x, int y, int channel) {
    return values[(y * width + x) * channels + channel];
  }

  /** The pixels of a one-channel raster whose value reaches a threshold. */
  public Mask atLeast(double threshold) {
    byte[] pixels = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      pixels[i] = values[i] >= threshold ? Mask.ON : 0;
    }
    return new Mask(width, height, pixels);
  }
}
