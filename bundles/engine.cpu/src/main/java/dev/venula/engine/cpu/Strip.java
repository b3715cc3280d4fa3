package dev.venula.engine.cpu;

import dev.venula.api.VenulaException;
import dev.venula.engine.plan.View;
import java.util.Arrays;

/**
 * Pixels in an array: the first is at {@code at}, and each is {@code pitch} after the one before.
 */
@SuppressWarnings("ArrayRecordComponent") // It points into an array, and is never compared.
record Strip(float[] data, int at, int pitch) {
  /**
   * Floats to skip after an array's 16-byte header to reach a cache line, if the array starts on
   * one.
   */
  private static final int LEAD = 12;

  /** A vector that starts at the last channels may read this far past them. */
  private static final int SLACK = 16;

  static float[] allocate(long values) {
    if (values > Integer.MAX_VALUE - 2 * (LEAD + SLACK)) {
      throw new VenulaException(
          "a tensor of "
              + values
              + " values is too large for the cpu engine; use a smaller batch or size");
    }
    return new float[(int) values + LEAD + SLACK];
  }

  static int capacity(float[] memory) {
    return memory.length - LEAD - SLACK;
  }

  static Strip of(float[] memory, int pitch) {
    return new Strip(memory, LEAD, pitch);
  }

  static Strip zeros(int count, int pitch) {
    return of(allocate((long) count * pitch), pitch);
  }

  /** One pixel of zeros that repeats for ever, to fill with a value for each channel. */
  static Strip perChannel(int channels) {
    return of(allocate(channels), 0);
  }

  static Strip ones(int channels) {
    Strip ones = perChannel(channels);
    Arrays.fill(ones.data, 1);
    return ones;
  }

  /** A view's pixels from one on, counted through all its rows and images. */
  static Strip of(View<float[]> view, int pixel) {
    return new Strip(view.memory(), LEAD + view.offset() + pixel * view.pitch(), view.pitch());
  }

  static Strip of(View<float[]> view, int image, int y, int x) {
    return of(view, (image * view.height() + y) * view.width() + x);
  }

  Strip skip(int pixels) {
    return shift(pixels * pitch);
  }

  Strip shift(int values) {
    return new Strip(data, at + values, pitch);
  }

  /** Every {@code step}th pixel. */
  Strip every(int step) {
    return withPitch(step * pitch);
  }

  Strip withPitch(int other) {
    return new Strip(data, at, other);
  }

  int index(int pixel, int channel) {
    return at + pixel * pitch + channel;
  }

  float get(int pixel, int channel) {
    return data[index(pixel, channel)];
  }

  void set(int pixel, int channel, float value) {
    data[index(pixel, channel)] = value;
  }

  /** A copy of any number of channels, for when there are too few to fill vectors. */
  void copyExactly(Strip to, int count, int channels) {
    float[] source = data;
    float[] target = to.data;
    int step = pitch;
    int targetStep = to.pitch;
    for (int channel = 0; channel < channels; channel++) {
      int i = at + channel;
      int o = to.at + channel;
      for (int pixel = 0; pixel < count; pixel++, i += step, o += targetStep) {
        target[o] = source[i];
      }
    }
  }

  /** Zeroes those of the first {@code count} pixels that lie outside a span. */
  void clearOutside(Span kept, int count, int channels) {
    if (kept.from() > 0) {
      clear(kept.from(), channels);
    }
    if (kept.to() < count) {
      skip(kept.to()).clear(count - kept.to(), channels);
    }
  }

  void clear(int count, int channels) {
    if (pitch == channels) {
      Arrays.fill(data, at, at + count * channels, 0);
      return;
    }
    for (int pixel = 0; pixel < count; pixel++) {
      Arrays.fill(data, at + pixel * pitch, at + pixel * pitch + channels, 0);
    }
  }
}
