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
  public void transformInput(Points from, Points to, int rows, int count, int channels) {
    float[] in = from.data();
    float[] out = to.data();
    int fromStep = from.step();
    int toStep = to.step();
    for (int row = 0; row < rows; row++) {
      for (int group = 0; group < count; group++) {
        int i = from.index(row, group);
        int o = to.index(row, group);
        for (int c = 0; c < channels; c++, i++, o++) {
          float d1 = in[i + fromStep];
          float d2 = in[i + 2 * fromStep];
          float d3 = in[i + 3 * fromStep];
          float d4 = in[i + 4 * fromStep];
          float even = d4 - d2;
          float odd = d3 - d1;
          float wideEven = d4 - 4 * d2;
          float wideOdd = d3 - 4 * d1;
          out[o] = 4 * (in[i] - d2) + even;
          out[o + toStep] = wideEven + wideOdd;
          out[o + 2 * toStep] = wideEven - wideOdd;
          out[o + 3 * toStep] = even + 2 * odd;
          out[o + 4 * toStep] = even - 2 * odd;
          out[o + 5 * toStep] = in[i + 5 * fromStep] - d3 - 4 * odd;
        }
      }
    }
  }

  @Override
  public void transformOutput(
      Points from, Strip bias, float slope, Points to, int rows, int count, int channels) {
    float[] in = from.data();
    float[] out = to.data();
    int fromStep = from.step();
    int toStep = to.step();
    for (int row = 0; row < rows; row++) {
      for (int group = 0; group < count; group++) {
        int i = from.index(row, group);
        int o = to.index(row, group);
        for (int c = 0; c < channels; c++, i++, o++) {
          float m1 = in[i + fromStep] + bias.get(0, c);
          float m2 = in[i + 2 * fromStep];
          float m3 = in[i + 3 * fromStep];
          float m4 = in[i + 4 * fromStep];
          out[o] = rectify(in[i] + (m1 + m2) + (m3 + m4), slope);
          out[o + toStep] = rectify((m1 - m2) + 2 * (m3 - m4), slope);
          out[o + 2 * toStep] = rectify((m1 + m2) + 4 * (m3 + m4), slope);
          out[o + 3 * toStep] = rectify((m1 - m2) + 8 * (m3 - m4) + in[i + 5 * fromStep], slope);
        }
      }
    }
  }

  @Override
  public void transformGradient(Points from, Points to, int rows, int count, int channels) {
    float[] in = from.data();
    float[] out = to.data();
    int fromStep = from.step();
    int toStep = to.step();
    for (int row = 0; row < rows; row++) {
      for (int group = 0; group < count; group++) {
        int i = from.index(row, group);
        int o = to.index(row, group);
        for (int c = 0; c < channels; c++, i++, o++) {
          float y0 = in[i];
          float y1 = in[i + fromStep];
          float y2 = in[i + 2 * fromStep];
          float y3 = in[i + 3 * fromStep];
          out[o] = y0;
          out[o + toStep] = (y0 + y2) + (y1 + y3);
          out[o + 2 * toStep] = (y0 + y2) - (y1 + y3);
          out[o + 3 * toStep] = (y0 + 4 * y2) + 2 * (y1 + 4 * y3);
          out[o + 4 * toStep] = (y0 + 4 * y2) - 2 * (y1 + 4 * y3);
          out[o + 5 * toStep] = y3;
        }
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
