package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Lanes.LANES;
import static dev.venula.engine.cpu.Lanes.SPECIES;
import static dev.venula.engine.cpu.Lanes.load;
import static dev.venula.engine.cpu.Lanes.splat;

import jdk.incubator.vector.FloatVector;

/**
 * The matrix product, where most of the time goes.
 *
 * <p>Each block keeps 8 to 12 sums in registers: two multiply-add units of latency four need eight
 * to stay busy, and AVX2's sixteen registers hold no more than twelve beside the operands. A block
 * that overhangs the last row repeats that row, so no edge needs code of its own.
 */
final class VectorProduct {
  private VectorProduct() {}

  static void multiply(
      Strip a, int aStep, Strip b, Strip c, int rows, int depth, int columns, boolean accumulate) {
    for (int column = 0; column < columns; ) {
      int left = (columns - column) / LANES;
      int vectors = left == 4 ? 2 : Math.min(left, 3);
      Strip bPart = b.shift(column);
      Strip cPart = c.shift(column);
      if (!accumulate) {
        for (int row = 0; row < rows; row++)
          for (int v = 0; v < vectors; v++)
            FloatVector.zero(SPECIES)
                .intoArray(cPart.data(), cPart.at() + row * cPart.pitch() + v * LANES);
      }
      if (vectors == 3) {
        for (int row = 0; row < rows; row += 4) {
          fourRowsOfThree(a, aStep, bPart, cPart, row, rows - 1, depth);
        }
      } else if (vectors == 2) {
        for (int row = 0; row < rows; row += 6) {
          sixRowsOfTwo(a, aStep, bPart, cPart, row, rows - 1, depth);
        }
      } else {
        for (int row = 0; row < rows; row += 8) {
          eightRowsOfOne(a, aStep, bPart, cPart, row, rows - 1, depth);
        }
      }
      column += vectors * LANES;
    }
  }

  private static void fourRowsOfThree(
      Strip a, int aStep, Strip b, Strip c, int row, int lastRow, int depth) {
    float[] as = a.data();
    float[] bs = b.data();
    float[] cs = c.data();
    int a0 = start(a, row, lastRow);
    int a1 = start(a, row + 1, lastRow);
    int a2 = start(a, row + 2, lastRow);
    int a3 = start(a, row + 3, lastRow);
    int c0 = start(c, row, lastRow);
    int c1 = start(c, row + 1, lastRow);
    int c2 = start(c, row + 2, lastRow);
    int c3 = start(c, row + 3, lastRow);
    FloatVector s00 = load(cs, c0);
    FloatVector s01 = load(cs, c0 + LANES);
    FloatVector s02 = load(cs, c0 + 2 * LANES);
    FloatVector s10 = load(cs, c1);
    FloatVector s11 = load(cs, c1 + LANES);
    FloatVector s12 = load(cs, c1 + 2 * LANES);
    FloatVector s20 = load(cs, c2);
    FloatVector s21 = load(cs, c2 + LANES);
    FloatVector s22 = load(cs, c2 + 2 * LANES);
    FloatVector s30 = load(cs, c3);
    FloatVector s31 = load(cs, c3 + LANES);
    FloatVector s32 = load(cs, c3 + 2 * LANES);
    for (int k = 0; k < depth; k++) {
      int ak = k * aStep;
      int bk = b.at() + k * b.pitch();
      FloatVector b0 = load(bs, bk);
      FloatVector b1 = load(bs, bk + LANES);
      FloatVector b2 = load(bs, bk + 2 * LANES);
      FloatVector x0 = splat(as[a0 + ak]);
      s00 = x0.fma(b0, s00);
      s01 = x0.fma(b1, s01);
      s02 = x0.fma(b2, s02);
      FloatVector x1 = splat(as[a1 + ak]);
      s10 = x1.fma(b0, s10);
      s11 = x1.fma(b1, s11);
      s12 = x1.fma(b2, s12);
      FloatVector x2 = splat(as[a2 + ak]);
      s20 = x2.fma(b0, s20);
      s21 = x2.fma(b1, s21);
      s22 = x2.fma(b2, s22);
      FloatVector x3 = splat(as[a3 + ak]);
      s30 = x3.fma(b0, s30);
      s31 = x3.fma(b1, s31);
      s32 = x3.fma(b2, s32);
    }
    s00.intoArray(cs, c0);
    s01.intoArray(cs, c0 + LANES);
    s02.intoArray(cs, c0 + 2 * LANES);
    s10.intoArray(cs, c1);
    s11.intoArray(cs, c1 + LANES);
    s12.intoArray(cs, c1 + 2 * LANES);
    s20.intoArray(cs, c2);
    s21.intoArray(cs, c2 + LANES);
    s22.intoArray(cs, c2 + 2 * LANES);
    s30.intoArray(cs, c3);
    s31.intoArray(cs, c3 + LANES);
    s32.intoArray(cs, c3 + 2 * LANES);
  }

  private static void sixRowsOfTwo(
      Strip a, int aStep, Strip b, Strip c, int row, int lastRow, int depth) {
    float[] as = a.data();
    float[] bs = b.data();
    float[] cs = c.data();
    int a0 = start(a, row, lastRow);
    int a1 = start(a, row + 1, lastRow);
    int a2 = start(a, row + 2, lastRow);
    int a3 = start(a, row + 3, lastRow);
    int a4 = start(a, row + 4, lastRow);
    int a5 = start(a, row + 5, lastRow);
    int c0 = start(c, row, lastRow);
    int c1 = start(c, row + 1, lastRow);
    int c2 = start(c, row + 2, lastRow);
    int c3 = start(c, row + 3, lastRow);
    int c4 = start(c, row + 4, lastRow);
    int c5 = start(c, row + 5, lastRow);
    FloatVector s00 = load(cs, c0);
    FloatVector s01 = load(cs, c0 + LANES);
    FloatVector s10 = load(cs, c1);
    FloatVector s11 = load(cs, c1 + LANES);
    FloatVector s20 = load(cs, c2);
    FloatVector s21 = load(cs, c2 + LANES);
    FloatVector s30 = load(cs, c3);
    FloatVector s31 = load(cs, c3 + LANES);
    FloatVector s40 = load(cs, c4);
    FloatVector s41 = load(cs, c4 + LANES);
    FloatVector s50 = load(cs, c5);
    FloatVector s51 = load(cs, c5 + LANES);
    for (int k = 0; k < depth; k++) {
      int ak = k * aStep;
      int bk = b.at() + k * b.pitch();
      FloatVector b0 = load(bs, bk);
      FloatVector b1 = load(bs, bk + LANES);
      FloatVector x0 = splat(as[a0 + ak]);
      s00 = x0.fma(b0, s00);
      s01 = x0.fma(b1, s01);
      FloatVector x1 = splat(as[a1 + ak]);
      s10 = x1.fma(b0, s10);
      s11 = x1.fma(b1, s11);
      FloatVector x2 = splat(as[a2 + ak]);
      s20 = x2.fma(b0, s20);
      s21 = x2.fma(b1, s21);
      FloatVector x3 = splat(as[a3 + ak]);
      s30 = x3.fma(b0, s30);
      s31 = x3.fma(b1, s31);
      FloatVector x4 = splat(as[a4 + ak]);
      s40 = x4.fma(b0, s40);
      s41 = x4.fma(b1, s41);
      FloatVector x5 = splat(as[a5 + ak]);
      s50 = x5.fma(b0, s50);
      s51 = x5.fma(b1, s51);
    }
    s00.intoArray(cs, c0);
    s01.intoArray(cs, c0 + LANES);
    s10.intoArray(cs, c1);
    s11.intoArray(cs, c1 + LANES);
    s20.intoArray(cs, c2);
    s21.intoArray(cs, c2 + LANES);
    s30.intoArray(cs, c3);
    s31.intoArray(cs, c3 + LANES);
    s40.intoArray(cs, c4);
    s41.intoArray(cs, c4 + LANES);
    s50.intoArray(cs, c5);
    s51.intoArray(cs, c5 + LANES);
  }

  private static void eightRowsOfOne(
      Strip a, int aStep, Strip b, Strip c, int row, int lastRow, int depth) {
    float[] as = a.data();
    float[] bs = b.data();
    float[] cs = c.data();
    int a0 = start(a, row, lastRow);
    int a1 = start(a, row + 1, lastRow);
    int a2 = start(a, row + 2, lastRow);
    int a3 = start(a, row + 3, lastRow);
    int a4 = start(a, row + 4, lastRow);
    int a5 = start(a, row + 5, lastRow);
    int a6 = start(a, row + 6, lastRow);
    int a7 = start(a, row + 7, lastRow);
    int c0 = start(c, row, lastRow);
    int c1 = start(c, row + 1, lastRow);
    int c2 = start(c, row + 2, lastRow);
    int c3 = start(c, row + 3, lastRow);
    int c4 = start(c, row + 4, lastRow);
    int c5 = start(c, row + 5, lastRow);
    int c6 = start(c, row + 6, lastRow);
    int c7 = start(c, row + 7, lastRow);
    FloatVector s00 = load(cs, c0);
    FloatVector s10 = load(cs, c1);
    FloatVector s20 = load(cs, c2);
    FloatVector s30 = load(cs, c3);
    FloatVector s40 = load(cs, c4);
    FloatVector s50 = load(cs, c5);
    FloatVector s60 = load(cs, c6);
    FloatVector s70 = load(cs, c7);
    for (int k = 0; k < depth; k++) {
      int ak = k * aStep;
      int bk = b.at() + k * b.pitch();
      FloatVector b0 = load(bs, bk);
      FloatVector x0 = splat(as[a0 + ak]);
      s00 = x0.fma(b0, s00);
      FloatVector x1 = splat(as[a1 + ak]);
      s10 = x1.fma(b0, s10);
      FloatVector x2 = splat(as[a2 + ak]);
      s20 = x2.fma(b0, s20);
      FloatVector x3 = splat(as[a3 + ak]);
      s30 = x3.fma(b0, s30);
      FloatVector x4 = splat(as[a4 + ak]);
      s40 = x4.fma(b0, s40);
      FloatVector x5 = splat(as[a5 + ak]);
      s50 = x5.fma(b0, s50);
      FloatVector x6 = splat(as[a6 + ak]);
      s60 = x6.fma(b0, s60);
      FloatVector x7 = splat(as[a7 + ak]);
      s70 = x7.fma(b0, s70);
    }
    s00.intoArray(cs, c0);
    s10.intoArray(cs, c1);
    s20.intoArray(cs, c2);
    s30.intoArray(cs, c3);
    s40.intoArray(cs, c4);
    s50.intoArray(cs, c5);
    s60.intoArray(cs, c6);
    s70.intoArray(cs, c7);
  }

  private static int start(Strip matrix, int row, int lastRow) {
    return matrix.at() + Math.min(row, lastRow) * matrix.pitch();
  }
}
