package dev.venula.api.image;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A set of pixels, such as the vessels or the field of view. */
public final class Mask {
  /** The value of a pixel in the set; the others are 0. */
  public static final byte ON = (byte) 255;

  private final int width;
  private final int height;
  private final byte[] pixels;

  /** Wraps pixels that are each 0 or {@link #ON}. */
  public Mask(int width, int height, byte[] pixels) {
    Sizes.check(width, height, 1, pixels.length);
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /** A mask that holds every pixel. */
  public static Mask full(int width, int height) {
    byte[] pixels = new byte[width * height];
    Arrays.fill(pixels, ON);
    return new Mask(width, height, pixels);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public byte[] pixels() {
    return pixels;
  }

  public boolean contains(int x, int y) {
    return pixels[y * width + x] != 0;
  }

  /** The pixels that are in both this and another mask of the same size. */
  public Mask and(Mask other) {
    Sizes.check(other.width, height, 1, pixels.length);
    Sizes.check(width, other.height, 1, pixels.length);
    byte[] both = pixels.clone();
    for (int at = 0; at < both.length; at++) {
      both[at] &= other.pixels[at];
    }
    return new Mask(width, height, both);
  }

  /** The number of pixels in the set. */
  public int area() {
    ByteBuffer words = ByteBuffer.wrap(pixels);
    int area = 0;
    int at = 0;
    for (; at <= pixels.length - Long.BYTES; at += Long.BYTES) {
      area += Long.bitCount(words.getLong(at) & 0x0101_0101_0101_0101L);
    }
    for (; at < pixels.length; at++) {
      area += pixels[at] & 1;
    }
    return area;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mask mask && width == mask.width && Arrays.equals(pixels, mask.pixels);
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(pixels);
  }
}
