package dev.venula.api.network;

/**
 * A square window that slides over an image. It is padded so that the result is exactly {@code
 * stride} times smaller.
 *
 * @param size taps along each side
 * @param dilation pixels from one tap to the next
 */
public record Window(int size, int stride, int dilation) {
  /** Pixels from the first tap to the last, both included. */
  public int span() {
    return dilation * (size - 1) + 1;
  }

  /** Pixels of padding on every side: the first tap of output x is at x × stride − padding. */
  public int padding() {
    return Math.max(0, span() - stride + 1) / 2;
  }

  public int taps() {
    return size * size;
  }
}
