package dev.venula.api.engine;

import dev.venula.api.image.Raster;

/**
 * A batch of images, channels last: the order is image, row, column, channel. It shares its array.
 */
public final class Tensor {
  private final int batch;
  private final int height;
  private final int width;
  private final int channels;
  private final float[] values;

  public Tensor(int batch, int height, int width, int channels, float[] values) {
    if (batch < 1
        || height < 1
        || width < 1
        || channels < 1
        || (long) batch * height * width * channels != values.length) {
      throw new IllegalArgumentException(
          "%d values do not make %d×%d×%d×%d"
              .formatted(values.length, batch, height, width, channels));
    }
    this.batch = batch;
    this.height = height;
    this.width = width;
    this.channels = channels;
    this.values = values;
  }

  public static Tensor zeros(int batch, int height, int width, int channels) {
    return new Tensor(
        batch,
        height,
        width,
        channels,
        new float[Math.toIntExact((long) batch * height * width * channels)]);
  }

  /** A batch of one. */
  public static Tensor of(Raster image) {
    return new Tensor(1, image.height(), image.width(), image.channels(), image.values());
  }

  public int batch() {
    return batch;
  }

  public int height() {
    return height;
  }

  public int width() {
    return width;
  }

  public int channels() {
    return channels;
  }

  /** The number of pixels in all the images together. */
  public int pixels() {
    return batch * height * width;
  }

  public float[] values() {
    return values;
  }
}
