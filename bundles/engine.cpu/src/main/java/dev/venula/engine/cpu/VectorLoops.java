package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Lanes.LANES;
import static dev.venula.engine.cpu.Lanes.load;
import static dev.venula.engine.cpu.Lanes.splat;
import static dev.venula.engine.cpu.Lanes.store;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.jspecify.annotations.Nullable;

/**
 * The loops on the Vector API, at whatever width the processor has. Each is a small method with no
 * lambda in it: a vector that crosses a call which the JIT does not inline becomes an object.
 */
final class VectorLoops implements Loops {
  /**
   * An x86 processor without AVX2 may lack a fused multiply-add, which Java then emulates very
   * slowly.
   */
  static boolean suitsThisProcessor() {
    return LANES >= 8 || System.getProperty("os.arch").equals("aarch64");
  }

  @Override
  public int lanes() {
    return LANES;
  }

  @Override
  public void multiply(
      Strip a, int aStep, Strip b, Strip c, int rows, int depth, int columns, boolean accumulate) {
    VectorProduct.multiply(a, aStep, b, c, rows, depth, columns, accumulate);
  }

  @Override
  public void transformInput(
      Strip from, int fromStep, Strip to, int toStep, int count, int channels) {
    VectorWinograd.input(from, fromStep, to, toStep, count, channels);
  }

  @Override
  public void transformOutput(
      Strip from, int fromStep, Strip to, int toStep, int count, int channels) {
    VectorWinograd.output(from, fromStep, to, toStep, count, channels);
  }

  @Override
  public void transformGradient(
      Strip from, int fromStep, Strip to, int toStep, int count, int channels) {
    VectorWinograd.gradient(from, fromStep, to, toStep, count, channels);
  }

  @Override
  public void copy(Strip from, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int channel = 0; channel < channels; channel += LANES) {
        store(read(from, pixel, channel), to.data(), to.index(pixel, channel), channels - channel);
      }
    }
  }

  @Override
  public void addAndRectify(Strip a, Strip b, float slope, Strip to, int count, int channels) {
    // A blend of x and |x| is cheaper than max(), which must honour NaN and negative zero.
    FloatVector linear = splat((1 + slope) / 2);
    FloatVector bent = splat((1 - slope) / 2);
    for (int pixel = 0; pixel < count; pixel++) {
      for (int channel = 0; channel < channels; channel += LANES) {
        FloatVector sum = read(a, pixel, channel).add(read(b, pixel, channel));
        store(
            sum.fma(linear, sum.abs().mul(bent)),
            to.data(),
            to.index(pixel, channel),
            channels - channel);
      }
    }
  }

  @Override
  public void multiplyAdd(Strip a, Strip b, Strip c, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int channel = 0; channel < channels; channel += LANES) {
        FloatVector result =
            read(a, pixel, channel).fma(read(b, pixel, channel), read(c, pixel, channel));
        store(result, to.data(), to.index(pixel, channel), channels - channel);
      }
    }
  }

  @Override
  public void gate(Strip gradient, Strip out, float slope, Strip to, int count, int channels) {
    FloatVector zero = splat(0);
    FloatVector leak = splat(slope);
    for (int pixel = 0; pixel < count; pixel++) {
      for (int channel = 0; channel < channels; channel += LANES) {
        FloatVector open = read(gradient, pixel, channel);
        FloatVector gated = open.mul(leak).blend(open, zero.lt(read(out, pixel, channel)));
        store(gated, to.data(), to.index(pixel, channel), channels - channel);
      }
    }
  }

  @Override
  public void sumProducts(Strip a, Strip b, Strip sums, int count, int channels) {
    for (int channel = 0; channel < channels; channel += LANES) {
      FloatVector sum = read(sums, 0, channel);
      for (int pixel = 0; pixel < count; pixel++) {
        sum = read(a, pixel, channel).fma(read(b, pixel, channel), sum);
      }
      store(sum, sums.data(), sums.index(0, channel), channels - channel);
    }
  }

  @Override
  public void maximum(
      Strip from,
      int[] offsets,
      int[] taps,
      Strip to,
      @Nullable Strip winners,
      int count,
      int channels) {
    if (winners == null) {
      maximumAlone(from, offsets, to, count, channels);
    } else {
      maximumAndWinner(from, offsets, taps, to, winners, count, channels);
    }
  }

  @Override
  public void select(
      Strip values, Strip winners, int tap, Strip base, Strip to, int count, int channels) {
    FloatVector zero = splat(0);
    FloatVector chosen = splat(tap);
    for (int pixel = 0; pixel < count; pixel++) {
      for (int channel = 0; channel < channels; channel += LANES) {
        FloatVector won =
            zero.blend(read(values, pixel, channel), read(winners, pixel, channel).eq(chosen));
        store(
            won.add(read(base, pixel, channel)),
            to.data(),
            to.index(pixel, channel),
            channels - channel);
      }
    }
  }

  private static void maximumAlone(Strip from, int[] offsets, Strip to, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int channel = 0; channel < channels; channel += LANES) {
        int at = from.index(pixel, channel);
        FloatVector best = load(from.data(), at + offsets[0]);
        for (int i = 1; i < offsets.length; i++) {
          FloatVector candidate = load(from.data(), at + offsets[i]);
          best = best.blend(candidate, best.lt(candidate));
        }
        store(best, to.data(), to.index(pixel, channel), channels - channel);
      }
    }
  }

  private static void maximumAndWinner(
      Strip from, int[] offsets, int[] taps, Strip to, Strip winners, int count, int channels) {
    for (int pixel = 0; pixel < count; pixel++) {
      for (int channel = 0; channel < channels; channel += LANES) {
        int at = from.index(pixel, channel);
        FloatVector best = load(from.data(), at + offsets[0]);
        FloatVector winner = splat(taps[0]);
        for (int i = 1; i < offsets.length; i++) {
          FloatVector candidate = load(from.data(), at + offsets[i]);
          VectorMask<Float> greater = best.lt(candidate);
          best = best.blend(candidate, greater);
          winner = winner.blend(splat(taps[i]), greater);
        }
        store(best, to.data(), to.index(pixel, channel), channels - channel);
        store(winner, winners.data(), winners.index(pixel, channel), channels - channel);
      }
    }
  }

  private static FloatVector read(Strip strip, int pixel, int channel) {
    return load(strip.data(), strip.index(pixel, channel));
  }
}
