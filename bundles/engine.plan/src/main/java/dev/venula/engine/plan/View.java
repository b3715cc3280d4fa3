package dev.venula.engine.plan;

/**
 * A channels-last tensor within a device's memory, which it may share with other channels.
 *
 * @param channels a multiple of {@link #CHANNEL_STEP}; those past the node's own hold any finite
 *     value
 * @param offset the position of the first pixel's first channel
 * @param pitch the distance from one pixel to the next
 */
public record View<M>(
    M memory, int batch, int height, int width, int channels, int offset, int pitch) {
  /** Eight channels are one AVX2 vector, and the least that a GPU's tensor cores take. */
  public static final int CHANNEL_STEP = 8;

  static int padded(int channels) {
    return (channels + CHANNEL_STEP - 1) / CHANNEL_STEP * CHANNEL_STEP;
  }

  public View<M> slice(int firstChannel, int count) {
    return new View<>(memory, batch, height, width, count, offset + firstChannel, pitch);
  }

  /** Whether no other channels lie between its pixels. */
  public boolean isPacked() {
    return pitch == channels;
  }

  /** The number of rows in all the images together. */
  public int rows() {
    return batch * height;
  }

  public int pixels() {
    return rows() * width;
  }
}
