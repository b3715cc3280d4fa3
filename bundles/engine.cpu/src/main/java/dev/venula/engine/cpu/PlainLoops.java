package dev.venula.engine.cpu;

import dev.venula.engine.plan.View;

/** The loops in plain Java, for a JVM that was not given the Vector API. */
final class PlainLoops implements Loops {
  @SuppressWarnings(
      "ThreadLocalUsage") // Only the engine's own threads call it, and they end with the engine.
  private final ThreadLocal<PlainProduct> products = ThreadLocal.withInitial(PlainProduct::new);

  @Override
  public int lanes() {
    return View.CHANNEL_STEP;
  }

  /** The JIT vectorises the product along its rows, in loops that must be long to pay. */
  @Override
  public int batchFactor() {
    return 16;
  }

  @Override
  public void multiply(Product product) {
    products.get().multiply(product);
  }

  @Override
  public void transformInput(
      Strip from, int fromStep, Strip to, int toStep, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        float d1 = from.get(pixel, c + fromStep);
        float d2 = from.get(pixel, c + 2 * fromStep);
        float d3 = from.get(pixel, c + 3 * fromStep);
        float d4 = from.get(pixel, c + 4 * fromStep);
        float even = d4 - d2;
        float odd = d3 - d1;
        float wideEven = d4 - 4 * d2;
        float wideOdd = d3 - 4 * d1;
        to.set(pixel, c, 4 * (from.get(pixel, c) - d2) + even);
        to.set(pixel, c + toStep, wideEven + wideOdd);
        to.set(pixel, c + 2 * toStep, wideEven - wideOdd);
        to.set(pixel, c + 3 * toStep, even + 2 * odd);
        to.set(pixel, c + 4 * toStep, even - 2 * odd);
        to.set(pixel, c + 5 * toStep, from.get(pixel, c + 5 * fromStep) - d3 - 4 * odd);
      }
    }
  }

  @Override
  public void transformOutput(
      Strip from,
      int fromStep,
      Strip bias,
      float slope,
      Strip to,
      int toStep,
      int count,
      int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        float m1 = from.get(pixel, c + fromStep) + bias.get(0, c);
        float m2 = from.get(pixel, c + 2 * fromStep);
        float m3 = from.get(pixel, c + 3 * fromStep);
        float m4 = from.get(pixel, c + 4 * fromStep);
        to.set(pixel, c, rectify(from.get(pixel, c) + (m1 + m2) + (m3 + m4), slope));
        to.set(pixel, c + toStep, rectify((m1 - m2) + 2 * (m3 - m4), slope));
        to.set(pixel, c + 2 * toStep, rectify((m1 + m2) + 4 * (m3 + m4), slope));
        to.set(
            pixel,
            c + 3 * toStep,
            rectify((m1 - m2) + 8 * (m3 - m4) + from.get(pixel, c + 5 * fromStep), slope));
      }
    }
  }

  @Override
  public void transformGradient(
      Strip from, int fromStep, Strip to, int toStep, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        float y0 = from.get(pixel, c);
        float y1 = from.get(pixel, c + fromStep);
        float y2 = from.get(pixel, c + 2 * fromStep);
        float y3 = from.get(pixel, c + 3 * fromStep);
        to.set(pixel, c, y0);
        to.set(pixel, c + toStep, (y0 + y2) + (y1 + y3));
        to.set(pixel, c + 2 * toStep, (y0 + y2) - (y1 + y3));
        to.set(pixel, c + 3 * toStep, (y0 + 4 * y2) + 2 * (y1 + 4 * y3));
        to.set(pixel, c + 4 * toStep, (y0 + 4 * y2) - 2 * (y1 + 4 * y3));
        to.set(pixel, c + 5 * toStep, y3);
      }
    }
  }

  @Override
  public void copy(Strip from, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      System.arraycopy(from.data(), from.index(pixel, 0), to.data(), to.index(pixel, 0), channels);
    }
  }

  @Override
  public void addAndRectify(Strip a, Strip b, float slope, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        to.set(pixel, c, rectify(a.get(pixel, c) + b.get(pixel, c), slope));
      }
    }
  }

  @Override
  public void multiplyAdd(Strip a, Strip b, Strip addend, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int i = 0; i < channels; i++) {
        to.set(pixel, i, a.get(pixel, i) * b.get(pixel, i) + addend.get(pixel, i));
      }
    }
  }

  @Override
  public void gate(
      Strip gradient, Strip out, float slope, Strip to, Strip sums, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        float gated = gradient.get(pixel, c) * (out.get(pixel, c) > 0 ? 1 : slope);
        to.set(pixel, c, gated);
        sums.set(0, c, sums.get(0, c) + gated);
      }
    }
  }

  @Override
  public void sumProducts(Strip a, Strip b, Strip sums, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        sums.set(0, c, sums.get(0, c) + a.get(pixel, c) * b.get(pixel, c));
      }
    }
  }

  @Override
  public void maximum(Strip a, Strip b, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        to.set(pixel, c, Math.max(a.get(pixel, c), b.get(pixel, c)));
      }
    }
  }

  @Override
  public void maximumAndWinner(
      Strip from, int[] offsets, float[] taps, Strip to, Strip winners, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        int best = 0;
        for (int tap = 1; tap < offsets.length; tap++) {
          best =
              from.get(pixel, c + offsets[tap]) > from.get(pixel, c + offsets[best]) ? tap : best;
        }
        to.set(pixel, c, from.get(pixel, c + offsets[best]));
        winners.set(pixel, c, taps[best]);
      }
    }
  }

  @Override
  public void select(
      Strip values, Strip winners, int tap, Strip base, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int c = 0; c < channels; c++) {
        to.set(
            pixel,
            c,
            base.get(pixel, c) + (winners.get(pixel, c) == tap ? values.get(pixel, c) : 0));
      }
    }
  }

  /** A ReLU as a blend of x and |x|, which has no branch to mispredict. */
  private static float rectify(float x, float slope) {
    return x * ((1 + slope) / 2) + Math.abs(x) * ((1 - slope) / 2);
  }
}
