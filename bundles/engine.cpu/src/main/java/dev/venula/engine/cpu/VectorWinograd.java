package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Lanes.SPECIES;
import static dev.venula.engine.cpu.Lanes.bentPart;
import static dev.venula.engine.cpu.Lanes.linearPart;
import static dev.venula.engine.cpu.Lanes.rectify;
import static dev.venula.engine.cpu.Lanes.splat;
import static dev.venula.engine.cpu.Lanes.store;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/** The transforms of F(4×4, 3×3), from Lavin and Gray (CVPR 2016), along one axis. */
final class VectorWinograd {
  private VectorWinograd() {}

  static void input(Points from, Points to, int rows, int count, int channels, int lanes) {
    float[] in = from.data();
    float[] out = to.data();
    int fromStep = from.step();
    int toStep = to.step();
    FloatVector two = splat(2);
    FloatVector four = splat(4);
    for (int row = 0; row < rows; row++) {
      for (int group = 0; group < count; group++) {
        int i = from.index(row, group);
        int o = to.index(row, group);
        for (int left = channels; left > 0; left -= lanes, i += lanes, o += lanes) {
          FloatVector d1 = fromArray(SPECIES, in, i + fromStep);
          FloatVector d2 = fromArray(SPECIES, in, i + 2 * fromStep);
          FloatVector d3 = fromArray(SPECIES, in, i + 3 * fromStep);
          FloatVector d4 = fromArray(SPECIES, in, i + 4 * fromStep);
          FloatVector even = d4.sub(d2);
          FloatVector odd = d3.sub(d1);
          FloatVector wideEven = d4.sub(d2.mul(four));
          FloatVector wideOdd = d3.sub(d1.mul(four));
          fromArray(SPECIES, in, i).sub(d2).fma(four, even).intoArray(out, o);
          wideEven.add(wideOdd).intoArray(out, o + toStep);
          wideEven.sub(wideOdd).intoArray(out, o + 2 * toStep);
          odd.fma(two, even).intoArray(out, o + 3 * toStep);
          even.sub(odd.mul(two)).intoArray(out, o + 4 * toStep);
          fromArray(SPECIES, in, i + 5 * fromStep)
              .sub(d3)
              .sub(odd.mul(four))
              .intoArray(out, o + 5 * toStep);
        }
      }
    }
  }

  static void output(
      Points from,
      Strip bias,
      float slope,
      Points to,
      int rows,
      int count,
      int channels,
      int lanes) {
    float[] in = from.data();
    float[] out = to.data();
    int fromStep = from.step();
    int toStep = to.step();
    FloatVector two = splat(2);
    FloatVector four = splat(4);
    FloatVector eight = splat(8);
    FloatVector linear = linearPart(slope);
    FloatVector bent = bentPart(slope);
    float[] biases = bias.data();
    int biasEnd = bias.at() + channels;
    for (int row = 0; row < rows; row++) {
      for (int group = 0; group < count; group++) {
        int i = from.index(row, group);
        int o = to.index(row, group);
        for (int left = channels; left > 0; left -= lanes, i += lanes, o += lanes) {
          // The second point reaches all four outputs with weight 1, so it carries the bias.
          FloatVector m1 =
              fromArray(SPECIES, in, i + fromStep).add(fromArray(SPECIES, biases, biasEnd - left));
          FloatVector m2 = fromArray(SPECIES, in, i + 2 * fromStep);
          FloatVector m3 = fromArray(SPECIES, in, i + 3 * fromStep);
          FloatVector m4 = fromArray(SPECIES, in, i + 4 * fromStep);
          FloatVector nearSum = m1.add(m2);
          FloatVector nearDifference = m1.sub(m2);
          FloatVector farSum = m3.add(m4);
          FloatVector farDifference = m3.sub(m4);
          FloatVector y0 = fromArray(SPECIES, in, i).add(nearSum).add(farSum);
          FloatVector y1 = farDifference.fma(two, nearDifference);
          FloatVector y2 = farSum.fma(four, nearSum);
          FloatVector y3 =
              farDifference
                  .fma(eight, nearDifference)
                  .add(fromArray(SPECIES, in, i + 5 * fromStep));
          store(rectify(y0, linear, bent), out, o, left);
          store(rectify(y1, linear, bent), out, o + toStep, left);
          store(rectify(y2, linear, bent), out, o + 2 * toStep, left);
          store(rectify(y3, linear, bent), out, o + 3 * toStep, left);
        }
      }
    }
  }

  static void gradient(Points from, Points to, int rows, int count, int channels, int lanes) {
    float[] in = from.data();
    float[] out = to.data();
    int fromStep = from.step();
    int toStep = to.step();
    FloatVector two = splat(2);
    FloatVector four = splat(4);
    for (int row = 0; row < rows; row++) {
      for (int group = 0; group < count; group++) {
        int i = from.index(row, group);
        int o = to.index(row, group);
        for (int left = channels; left > 0; left -= lanes, i += lanes, o += lanes) {
          FloatVector y0 = fromArray(SPECIES, in, i);
          FloatVector y1 = fromArray(SPECIES, in, i + fromStep);
          FloatVector y2 = fromArray(SPECIES, in, i + 2 * fromStep);
          FloatVector y3 = fromArray(SPECIES, in, i + 3 * fromStep);
          FloatVector nearEven = y0.add(y2);
          FloatVector nearOdd = y1.add(y3);
          FloatVector farEven = y2.fma(four, y0);
          FloatVector farOdd = y3.fma(four, y1).mul(two);
          y0.intoArray(out, o);
          nearEven.add(nearOdd).intoArray(out, o + toStep);
          nearEven.sub(nearOdd).intoArray(out, o + 2 * toStep);
          farEven.add(farOdd).intoArray(out, o + 3 * toStep);
          farEven.sub(farOdd).intoArray(out, o + 4 * toStep);
          y3.intoArray(out, o + 5 * toStep);
        }
      }
    }
  }
}
