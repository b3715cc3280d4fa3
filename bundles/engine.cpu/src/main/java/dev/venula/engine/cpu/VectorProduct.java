package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Lanes.LANES;
import static dev.venula.engine.cpu.Lanes.load;
import static dev.venula.engine.cpu.Lanes.splat;
import static dev.venula.engine.cpu.Lanes.zero;

import jdk.incubator.vector.FloatVector;

/**
 * The matrix product, where most of the time goes.
 *
 * <p>Each method keeps a block of some rows of some vectors in registers; Java can say that only
 * with a variable for each. Two multiply-add units of latency four need eight sums to stay busy,
 * and the more there are, the fewer loads each needs.
 */
final class VectorProduct {
  /**
   * AVX2, with eight lanes, has 16 registers: room for 12 sums beside the operands. AVX-512 and
   * NEON have 32.
   */
  private static final int WIDEST = LANES == 8 ? 3 : 4;

  private VectorProduct() {}

  static void multiply(Product product) {
    int rows = product.rows();
    for (int plane = 0; plane < product.planes(); plane++) {
      for (int column = 0; column < product.columns(); ) {
        int left = (product.columns() - column) / LANES;
        // A lone vector is the slowest, so none is left over.
        int vectors = left == WIDEST + 1 ? WIDEST - 1 : Math.min(left, WIDEST);
        int whole = rows - rows % (vectors == 1 ? 8 : 4);
        switch (vectors) {
          case 4 -> fourRowsOfFour(product, plane, column, whole);
          case 3 -> fourRowsOfThree(product, plane, column, whole);
          case 2 -> fourRowsOfTwo(product, plane, column, whole);
          default -> eightRowsOfOne(product, plane, column, whole);
        }
        for (int i = 0; i < vectors; i++, column += LANES) {
          if (whole < rows) {
            oneRowOfOne(product, plane, column, whole);
          }
        }
      }
    }
  }

  private static void fourRowsOfFour(Product product, int plane, int column, int rows) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    boolean adds = product.adds();
    for (int row = 0; row < rows; row += 4) {
      FloatVector s00 = zero();
      FloatVector s01 = zero();
      FloatVector s02 = zero();
      FloatVector s03 = zero();
      FloatVector s10 = zero();
      FloatVector s11 = zero();
      FloatVector s12 = zero();
      FloatVector s13 = zero();
      FloatVector s20 = zero();
      FloatVector s21 = zero();
      FloatVector s22 = zero();
      FloatVector s23 = zero();
      FloatVector s30 = zero();
      FloatVector s31 = zero();
      FloatVector s32 = zero();
      FloatVector s33 = zero();
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      for (int k = product.depth(); k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = load(bs, b);
        FloatVector b1 = load(bs, b + LANES);
        FloatVector b2 = load(bs, b + 2 * LANES);
        FloatVector b3 = load(bs, b + 3 * LANES);
        FloatVector a0 = splat(as[a]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        s02 = a0.fma(b2, s02);
        s03 = a0.fma(b3, s03);
        FloatVector a1 = splat(as[a + aDown]);
        s10 = a1.fma(b0, s10);
        s11 = a1.fma(b1, s11);
        s12 = a1.fma(b2, s12);
        s13 = a1.fma(b3, s13);
        FloatVector a2 = splat(as[a + 2 * aDown]);
        s20 = a2.fma(b0, s20);
        s21 = a2.fma(b1, s21);
        s22 = a2.fma(b2, s22);
        s23 = a2.fma(b3, s23);
        FloatVector a3 = splat(as[a + 3 * aDown]);
        s30 = a3.fma(b0, s30);
        s31 = a3.fma(b1, s31);
        s32 = a3.fma(b2, s32);
        s33 = a3.fma(b3, s33);
      }
      int c = product.c().index(plane, row, column);
      put(s00, cs, c, adds);
      put(s01, cs, c + LANES, adds);
      put(s02, cs, c + 2 * LANES, adds);
      put(s03, cs, c + 3 * LANES, adds);
      put(s10, cs, c + cDown, adds);
      put(s11, cs, c + cDown + LANES, adds);
      put(s12, cs, c + cDown + 2 * LANES, adds);
      put(s13, cs, c + cDown + 3 * LANES, adds);
      put(s20, cs, c + 2 * cDown, adds);
      put(s21, cs, c + 2 * cDown + LANES, adds);
      put(s22, cs, c + 2 * cDown + 2 * LANES, adds);
      put(s23, cs, c + 2 * cDown + 3 * LANES, adds);
      put(s30, cs, c + 3 * cDown, adds);
      put(s31, cs, c + 3 * cDown + LANES, adds);
      put(s32, cs, c + 3 * cDown + 2 * LANES, adds);
      put(s33, cs, c + 3 * cDown + 3 * LANES, adds);
    }
  }

  private static void fourRowsOfThree(Product product, int plane, int column, int rows) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    boolean adds = product.adds();
    for (int row = 0; row < rows; row += 4) {
      FloatVector s00 = zero();
      FloatVector s01 = zero();
      FloatVector s02 = zero();
      FloatVector s10 = zero();
      FloatVector s11 = zero();
      FloatVector s12 = zero();
      FloatVector s20 = zero();
      FloatVector s21 = zero();
      FloatVector s22 = zero();
      FloatVector s30 = zero();
      FloatVector s31 = zero();
      FloatVector s32 = zero();
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      for (int k = product.depth(); k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = load(bs, b);
        FloatVector b1 = load(bs, b + LANES);
        FloatVector b2 = load(bs, b + 2 * LANES);
        FloatVector a0 = splat(as[a]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        s02 = a0.fma(b2, s02);
        FloatVector a1 = splat(as[a + aDown]);
        s10 = a1.fma(b0, s10);
        s11 = a1.fma(b1, s11);
        s12 = a1.fma(b2, s12);
        FloatVector a2 = splat(as[a + 2 * aDown]);
        s20 = a2.fma(b0, s20);
        s21 = a2.fma(b1, s21);
        s22 = a2.fma(b2, s22);
        FloatVector a3 = splat(as[a + 3 * aDown]);
        s30 = a3.fma(b0, s30);
        s31 = a3.fma(b1, s31);
        s32 = a3.fma(b2, s32);
      }
      int c = product.c().index(plane, row, column);
      put(s00, cs, c, adds);
      put(s01, cs, c + LANES, adds);
      put(s02, cs, c + 2 * LANES, adds);
      put(s10, cs, c + cDown, adds);
      put(s11, cs, c + cDown + LANES, adds);
      put(s12, cs, c + cDown + 2 * LANES, adds);
      put(s20, cs, c + 2 * cDown, adds);
      put(s21, cs, c + 2 * cDown + LANES, adds);
      put(s22, cs, c + 2 * cDown + 2 * LANES, adds);
      put(s30, cs, c + 3 * cDown, adds);
      put(s31, cs, c + 3 * cDown + LANES, adds);
      put(s32, cs, c + 3 * cDown + 2 * LANES, adds);
    }
  }

  private static void fourRowsOfTwo(Product product, int plane, int column, int rows) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    boolean adds = product.adds();
    for (int row = 0; row < rows; row += 4) {
      FloatVector s00 = zero();
      FloatVector s01 = zero();
      FloatVector s10 = zero();
      FloatVector s11 = zero();
      FloatVector s20 = zero();
      FloatVector s21 = zero();
      FloatVector s30 = zero();
      FloatVector s31 = zero();
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      for (int k = product.depth(); k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = load(bs, b);
        FloatVector b1 = load(bs, b + LANES);
        FloatVector a0 = splat(as[a]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        FloatVector a1 = splat(as[a + aDown]);
        s10 = a1.fma(b0, s10);
        s11 = a1.fma(b1, s11);
        FloatVector a2 = splat(as[a + 2 * aDown]);
        s20 = a2.fma(b0, s20);
        s21 = a2.fma(b1, s21);
        FloatVector a3 = splat(as[a + 3 * aDown]);
        s30 = a3.fma(b0, s30);
        s31 = a3.fma(b1, s31);
      }
      int c = product.c().index(plane, row, column);
      put(s00, cs, c, adds);
      put(s01, cs, c + LANES, adds);
      put(s10, cs, c + cDown, adds);
      put(s11, cs, c + cDown + LANES, adds);
      put(s20, cs, c + 2 * cDown, adds);
      put(s21, cs, c + 2 * cDown + LANES, adds);
      put(s30, cs, c + 3 * cDown, adds);
      put(s31, cs, c + 3 * cDown + LANES, adds);
    }
  }

  private static void eightRowsOfOne(Product product, int plane, int column, int rows) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    boolean adds = product.adds();
    for (int row = 0; row < rows; row += 8) {
      FloatVector s00 = zero();
      FloatVector s10 = zero();
      FloatVector s20 = zero();
      FloatVector s30 = zero();
      FloatVector s40 = zero();
      FloatVector s50 = zero();
      FloatVector s60 = zero();
      FloatVector s70 = zero();
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      for (int k = product.depth(); k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = load(bs, b);
        s00 = splat(as[a]).fma(b0, s00);
        s10 = splat(as[a + aDown]).fma(b0, s10);
        s20 = splat(as[a + 2 * aDown]).fma(b0, s20);
        s30 = splat(as[a + 3 * aDown]).fma(b0, s30);
        s40 = splat(as[a + 4 * aDown]).fma(b0, s40);
        s50 = splat(as[a + 5 * aDown]).fma(b0, s50);
        s60 = splat(as[a + 6 * aDown]).fma(b0, s60);
        s70 = splat(as[a + 7 * aDown]).fma(b0, s70);
      }
      int c = product.c().index(plane, row, column);
      put(s00, cs, c, adds);
      put(s10, cs, c + cDown, adds);
      put(s20, cs, c + 2 * cDown, adds);
      put(s30, cs, c + 3 * cDown, adds);
      put(s40, cs, c + 4 * cDown, adds);
      put(s50, cs, c + 5 * cDown, adds);
      put(s60, cs, c + 6 * cDown, adds);
      put(s70, cs, c + 7 * cDown, adds);
    }
  }

  private static void oneRowOfOne(Product product, int plane, int column, int firstRow) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    boolean adds = product.adds();
    for (int row = firstRow; row < product.rows(); row++) {
      FloatVector s00 = zero();
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      for (int k = product.depth(); k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = load(bs, b);
        s00 = splat(as[a]).fma(b0, s00);
      }
      int c = product.c().index(plane, row, column);
      put(s00, cs, c, adds);
    }
  }

  private static void put(FloatVector sum, float[] data, int at, boolean adds) {
    if (adds) {
      sum.add(load(data, at)).intoArray(data, at);
    } else {
      sum.intoArray(data, at);
    }
  }
}
