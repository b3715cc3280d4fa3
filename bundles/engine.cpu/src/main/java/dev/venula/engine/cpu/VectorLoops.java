package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Lanes.LANES;
import static dev.venula.engine.cpu.Lanes.bentPart;
import static dev.venula.engine.cpu.Lanes.linearPart;
import static dev.venula.engine.cpu.Lanes.load;
import static dev.venula.engine.cpu.Lanes.rectify;
import static dev.venula.engine.cpu.Lanes.splat;
import static dev.venula.engine.cpu.Lanes.store;
import static dev.venula.engine.cpu.Lanes.zero;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * The loops on the Vector API, at whatever width the processor has. Each is a small method with no
 * lambda in it: a vector that crosses a call which the JIT does not inline becomes an object.
 */
final class VectorLoops implements Loops {
  /**
   * Steps that the JIT cannot take for constants. It would unroll loops with those, and most of
   * these run only two or three times, so the set-up would cost more than the work.
   */
  private final int lanes;

  private final int one;

  VectorLoops() {
    lanes = LANES;
    one = 1;
  }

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
  public int batchFactor() {
    return 1;
  }

  @Override
  public void multiply(Product product) {
    VectorProduct.multiply(product);
  }

  @Override
  public void transformInput(Points from, Points to, int rows, int count, int channels) {
    VectorWinograd.input(from, to, rows, count, channels, lanes);
  }

  @Override
  public void transformOutput(
      Points from, Strip bias, float slope, Points to, int rows, int count, int channels) {
    VectorWinograd.output(from, bias, slope, to, rows, count, channels, lanes);
  }

  @Override
  public void transformGradient(Points from, Points to, int rows, int count, int channels) {
    VectorWinograd.gradient(from, to, rows, count, channels, lanes);
  }

  @Override
  public void copy(Strip from, Strip to, int count, int channels) {
    float[] fromData = from.data();
    float[] toData = to.data();
    for (int pixel = 0; pixel < count; pixel++) {
      int i = from.index(pixel, 0);
      int o = to.index(pixel, 0);
      for (int c = 0; c < channels; c += lanes) {
        store(load(fromData, i + c), toData, o + c, channels - c);
      }
    }
  }

  @Override
  public void addAndRectify(Strip a, Strip b, float slope, Strip to, int count, int channels) {
    FloatVector linear = linearPart(slope);
    FloatVector bent = bentPart(slope);
    float[] aData = a.data();
    float[] bData = b.data();
    float[] toData = to.data();
    for (int pixel = 0; pixel < count; pixel++) {
      int i = a.index(pixel, 0);
      int j = b.index(pixel, 0);
      int o = to.index(pixel, 0);
      for (int c = 0; c < channels; c += lanes) {
        FloatVector sum = load(aData, i + c).add(load(bData, j + c));
        store(rectify(sum, linear, bent), toData, o + c, channels - c);
      }
    }
  }

  @Override
  public void multiplyAdd(Strip a, Strip b, Strip addend, Strip to, int count, int channels) {
    float[] aData = a.data();
    float[] bData = b.data();
    float[] addendData = addend.data();
    float[] toData = to.data();
    for (int pixel = 0; pixel < count; pixel++) {
      int i = a.index(pixel, 0);
      int j = b.index(pixel, 0);
      int k = addend.index(pixel, 0);
      int o = to.index(pixel, 0);
      for (int c = 0; c < channels; c += lanes) {
        FloatVector result = load(aData, i + c).fma(load(bData, j + c), load(addendData, k + c));
        store(result, toData, o + c, channels - c);
      }
    }
  }

  @Override
  public void gate(
      Strip gradient, Strip out, float slope, Strip to, Strip sums, int count, int channels) {
    FloatVector leak = splat(slope);
    float[] gradientData = gradient.data();
    float[] outData = out.data();
    float[] toData = to.data();
    for (int c = 0; c < channels; c += lanes) {
      FloatVector sum = zero();
      for (int pixel = 0; pixel < count; pixel += one) {
        FloatVector open = load(gradientData, gradient.index(pixel, c));
        FloatVector gated =
            open.mul(leak).blend(open, zero().lt(load(outData, out.index(pixel, c))));
        store(gated, toData, to.index(pixel, c), channels - c);
        sum = sum.add(gated);
      }
      store(
          sum.add(load(sums.data(), sums.index(0, c))),
          sums.data(),
          sums.index(0, c),
          channels - c);
    }
  }

  @Override
  public void select(
      Strip values, Strip winners, int tap, Strip base, Strip to, int count, int channels) {
    FloatVector chosen = splat(tap);
    float[] valuesData = values.data();
    float[] winnersData = winners.data();
    float[] baseData = base.data();
    float[] toData = to.data();
    for (int pixel = 0; pixel < count; pixel++) {
      int i = values.index(pixel, 0);
      int j = winners.index(pixel, 0);
      int k = base.index(pixel, 0);
      int o = to.index(pixel, 0);
      for (int c = 0; c < channels; c += lanes) {
        FloatVector won =
            zero().blend(load(valuesData, i + c), load(winnersData, j + c).eq(chosen));
        store(won.add(load(baseData, k + c)), toData, o + c, channels - c);
      }
    }
  }

  @Override
  public void maximum(Strip a, Strip b, Strip to, int count, int channels) {
    float[] aData = a.data();
    float[] bData = b.data();
    float[] toData = to.data();
    for (int pixel = 0; pixel < count; pixel++) {
      int i = a.index(pixel, 0);
      int j = b.index(pixel, 0);
      int o = to.index(pixel, 0);
      for (int c = 0; c < channels; c += lanes) {
        FloatVector first = load(aData, i + c);
        FloatVector second = load(bData, j + c);
        store(first.blend(second, first.lt(second)), toData, o + c, channels - c);
      }
    }
  }

  @Override
  public void maximumAndWinner(
      Strip from, int[] offsets, float[] taps, Strip to, Strip winners, int count, int channels) {
    float[] fromData = from.data();
    float[] toData = to.data();
    float[] winnersData = winners.data();
    for (int pixel = 0; pixel < count; pixel++) {
      int i = from.index(pixel, 0);
      int o = to.index(pixel, 0);
      int w = winners.index(pixel, 0);
      for (int c = 0; c < channels; c += lanes) {
        FloatVector best = load(fromData, i + c + offsets[0]);
        FloatVector winner = splat(taps[0]);
        for (int tap = 1; tap < offsets.length; tap += one) {
          FloatVector candidate = load(fromData, i + c + offsets[tap]);
          VectorMask<Float> greater = best.lt(candidate);
          best = best.blend(candidate, greater);
          winner = winner.blend(splat(taps[tap]), greater);
        }
        store(best, toData, o + c, channels - c);
        store(winner, winnersData, w + c, channels - c);
      }
    }
  }

  @Override
  public void sumProducts(Strip a, Strip b, Strip sums, int count, int channels) {
    float[] aData = a.data();
    float[] bData = b.data();
    for (int c = 0; c < channels; c += lanes) {
      FloatVector sum = load(sums.data(), sums.index(0, c));
      for (int pixel = 0; pixel < count; pixel++) {
        sum = load(aData, a.index(pixel, c)).fma(load(bData, b.index(pixel, c)), sum);
      }
      store(sum, sums.data(), sums.index(0, c), channels - c);
    }
  }
}
