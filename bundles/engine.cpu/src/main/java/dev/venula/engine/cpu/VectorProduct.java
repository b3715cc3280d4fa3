package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Lanes.LANES;
import static dev.venula.engine.cpu.Lanes.SPECIES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * The matrix product, where most of the time goes.
 *
 * <p>Each method keeps a block of some rows of some vectors in registers; Java can say that only
 * with a variable for each. Two multiply-add units of latency four need eight sums to stay busy,
 * and the more there are, the fewer loads each needs.
 *
 * <p>They call the Vector API directly. In a method this large, the JIT stops inlining helpers, and
 * a vector that crosses a call becomes an object.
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
    float[] ds = product.addend().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    int dDown = product.addend().down();
    for (int row = 0; row < rows; row += 4) {
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      int c = product.c().index(plane, row, column);
      int d = product.addend().index(plane, row, column);
      int depth = product.depth();
      FloatVector s00 = fromArray(SPECIES, ds, d);
      FloatVector s01 = fromArray(SPECIES, ds, d + LANES);
      FloatVector s02 = fromArray(SPECIES, ds, d + 2 * LANES);
      FloatVector s03 = fromArray(SPECIES, ds, d + 3 * LANES);
      FloatVector s10 = fromArray(SPECIES, ds, d + dDown);
      FloatVector s11 = fromArray(SPECIES, ds, d + dDown + LANES);
      FloatVector s12 = fromArray(SPECIES, ds, d + dDown + 2 * LANES);
      FloatVector s13 = fromArray(SPECIES, ds, d + dDown + 3 * LANES);
      FloatVector s20 = fromArray(SPECIES, ds, d + 2 * dDown);
      FloatVector s21 = fromArray(SPECIES, ds, d + 2 * dDown + LANES);
      FloatVector s22 = fromArray(SPECIES, ds, d + 2 * dDown + 2 * LANES);
      FloatVector s23 = fromArray(SPECIES, ds, d + 2 * dDown + 3 * LANES);
      FloatVector s30 = fromArray(SPECIES, ds, d + 3 * dDown);
      FloatVector s31 = fromArray(SPECIES, ds, d + 3 * dDown + LANES);
      FloatVector s32 = fromArray(SPECIES, ds, d + 3 * dDown + 2 * LANES);
      FloatVector s33 = fromArray(SPECIES, ds, d + 3 * dDown + 3 * LANES);
      for (int k = depth; k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = fromArray(SPECIES, bs, b);
        FloatVector b1 = fromArray(SPECIES, bs, b + LANES);
        FloatVector b2 = fromArray(SPECIES, bs, b + 2 * LANES);
        FloatVector b3 = fromArray(SPECIES, bs, b + 3 * LANES);
        FloatVector a0 = broadcast(SPECIES, as[a]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        s02 = a0.fma(b2, s02);
        s03 = a0.fma(b3, s03);
        FloatVector a1 = broadcast(SPECIES, as[a + aDown]);
        s10 = a1.fma(b0, s10);
        s11 = a1.fma(b1, s11);
        s12 = a1.fma(b2, s12);
        s13 = a1.fma(b3, s13);
        FloatVector a2 = broadcast(SPECIES, as[a + 2 * aDown]);
        s20 = a2.fma(b0, s20);
        s21 = a2.fma(b1, s21);
        s22 = a2.fma(b2, s22);
        s23 = a2.fma(b3, s23);
        FloatVector a3 = broadcast(SPECIES, as[a + 3 * aDown]);
        s30 = a3.fma(b0, s30);
        s31 = a3.fma(b1, s31);
        s32 = a3.fma(b2, s32);
        s33 = a3.fma(b3, s33);
      }
      s00.intoArray(cs, c);
      s01.intoArray(cs, c + LANES);
      s02.intoArray(cs, c + 2 * LANES);
      s03.intoArray(cs, c + 3 * LANES);
      s10.intoArray(cs, c + cDown);
      s11.intoArray(cs, c + cDown + LANES);
      s12.intoArray(cs, c + cDown + 2 * LANES);
      s13.intoArray(cs, c + cDown + 3 * LANES);
      s20.intoArray(cs, c + 2 * cDown);
      s21.intoArray(cs, c + 2 * cDown + LANES);
      s22.intoArray(cs, c + 2 * cDown + 2 * LANES);
      s23.intoArray(cs, c + 2 * cDown + 3 * LANES);
      s30.intoArray(cs, c + 3 * cDown);
      s31.intoArray(cs, c + 3 * cDown + LANES);
      s32.intoArray(cs, c + 3 * cDown + 2 * LANES);
      s33.intoArray(cs, c + 3 * cDown + 3 * LANES);
    }
  }

  private static void fourRowsOfThree(Product product, int plane, int column, int rows) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    float[] ds = product.addend().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    int dDown = product.addend().down();
    for (int row = 0; row < rows; row += 4) {
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      int c = product.c().index(plane, row, column);
      int d = product.addend().index(plane, row, column);
      int depth = product.depth();
      FloatVector s00 = fromArray(SPECIES, ds, d);
      FloatVector s01 = fromArray(SPECIES, ds, d + LANES);
      FloatVector s02 = fromArray(SPECIES, ds, d + 2 * LANES);
      FloatVector s10 = fromArray(SPECIES, ds, d + dDown);
      FloatVector s11 = fromArray(SPECIES, ds, d + dDown + LANES);
      FloatVector s12 = fromArray(SPECIES, ds, d + dDown + 2 * LANES);
      FloatVector s20 = fromArray(SPECIES, ds, d + 2 * dDown);
      FloatVector s21 = fromArray(SPECIES, ds, d + 2 * dDown + LANES);
      FloatVector s22 = fromArray(SPECIES, ds, d + 2 * dDown + 2 * LANES);
      FloatVector s30 = fromArray(SPECIES, ds, d + 3 * dDown);
      FloatVector s31 = fromArray(SPECIES, ds, d + 3 * dDown + LANES);
      FloatVector s32 = fromArray(SPECIES, ds, d + 3 * dDown + 2 * LANES);
      for (int k = depth; k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = fromArray(SPECIES, bs, b);
        FloatVector b1 = fromArray(SPECIES, bs, b + LANES);
        FloatVector b2 = fromArray(SPECIES, bs, b + 2 * LANES);
        FloatVector a0 = broadcast(SPECIES, as[a]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        s02 = a0.fma(b2, s02);
        FloatVector a1 = broadcast(SPECIES, as[a + aDown]);
        s10 = a1.fma(b0, s10);
        s11 = a1.fma(b1, s11);
        s12 = a1.fma(b2, s12);
        FloatVector a2 = broadcast(SPECIES, as[a + 2 * aDown]);
        s20 = a2.fma(b0, s20);
        s21 = a2.fma(b1, s21);
        s22 = a2.fma(b2, s22);
        FloatVector a3 = broadcast(SPECIES, as[a + 3 * aDown]);
        s30 = a3.fma(b0, s30);
        s31 = a3.fma(b1, s31);
        s32 = a3.fma(b2, s32);
      }
      s00.intoArray(cs, c);
      s01.intoArray(cs, c + LANES);
      s02.intoArray(cs, c + 2 * LANES);
      s10.intoArray(cs, c + cDown);
      s11.intoArray(cs, c + cDown + LANES);
      s12.intoArray(cs, c + cDown + 2 * LANES);
      s20.intoArray(cs, c + 2 * cDown);
      s21.intoArray(cs, c + 2 * cDown + LANES);
      s22.intoArray(cs, c + 2 * cDown + 2 * LANES);
      s30.intoArray(cs, c + 3 * cDown);
      s31.intoArray(cs, c + 3 * cDown + LANES);
      s32.intoArray(cs, c + 3 * cDown + 2 * LANES);
    }
  }

  private static void fourRowsOfTwo(Product product, int plane, int column, int rows) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    float[] ds = product.addend().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    int dDown = product.addend().down();
    for (int row = 0; row < rows; row += 4) {
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      int c = product.c().index(plane, row, column);
      int d = product.addend().index(plane, row, column);
      int depth = product.depth();
      FloatVector s00 = fromArray(SPECIES, ds, d);
      FloatVector s01 = fromArray(SPECIES, ds, d + LANES);
      FloatVector s10 = fromArray(SPECIES, ds, d + dDown);
      FloatVector s11 = fromArray(SPECIES, ds, d + dDown + LANES);
      FloatVector s20 = fromArray(SPECIES, ds, d + 2 * dDown);
      FloatVector s21 = fromArray(SPECIES, ds, d + 2 * dDown + LANES);
      FloatVector s30 = fromArray(SPECIES, ds, d + 3 * dDown);
      FloatVector s31 = fromArray(SPECIES, ds, d + 3 * dDown + LANES);
      for (int k = depth; k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = fromArray(SPECIES, bs, b);
        FloatVector b1 = fromArray(SPECIES, bs, b + LANES);
        FloatVector a0 = broadcast(SPECIES, as[a]);
        s00 = a0.fma(b0, s00);
        s01 = a0.fma(b1, s01);
        FloatVector a1 = broadcast(SPECIES, as[a + aDown]);
        s10 = a1.fma(b0, s10);
        s11 = a1.fma(b1, s11);
        FloatVector a2 = broadcast(SPECIES, as[a + 2 * aDown]);
        s20 = a2.fma(b0, s20);
        s21 = a2.fma(b1, s21);
        FloatVector a3 = broadcast(SPECIES, as[a + 3 * aDown]);
        s30 = a3.fma(b0, s30);
        s31 = a3.fma(b1, s31);
      }
      s00.intoArray(cs, c);
      s01.intoArray(cs, c + LANES);
      s10.intoArray(cs, c + cDown);
      s11.intoArray(cs, c + cDown + LANES);
      s20.intoArray(cs, c + 2 * cDown);
      s21.intoArray(cs, c + 2 * cDown + LANES);
      s30.intoArray(cs, c + 3 * cDown);
      s31.intoArray(cs, c + 3 * cDown + LANES);
    }
  }

  private static void eightRowsOfOne(Product product, int plane, int column, int rows) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    float[] ds = product.addend().data();
    int aDown = product.a().down();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    int cDown = product.c().down();
    int dDown = product.addend().down();
    for (int row = 0; row < rows; row += 8) {
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      int c = product.c().index(plane, row, column);
      int d = product.addend().index(plane, row, column);
      int depth = product.depth();
      FloatVector s00 = fromArray(SPECIES, ds, d);
      FloatVector s10 = fromArray(SPECIES, ds, d + dDown);
      FloatVector s20 = fromArray(SPECIES, ds, d + 2 * dDown);
      FloatVector s30 = fromArray(SPECIES, ds, d + 3 * dDown);
      FloatVector s40 = fromArray(SPECIES, ds, d + 4 * dDown);
      FloatVector s50 = fromArray(SPECIES, ds, d + 5 * dDown);
      FloatVector s60 = fromArray(SPECIES, ds, d + 6 * dDown);
      FloatVector s70 = fromArray(SPECIES, ds, d + 7 * dDown);
      for (int k = depth; k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = fromArray(SPECIES, bs, b);
        s00 = broadcast(SPECIES, as[a]).fma(b0, s00);
        s10 = broadcast(SPECIES, as[a + aDown]).fma(b0, s10);
        s20 = broadcast(SPECIES, as[a + 2 * aDown]).fma(b0, s20);
        s30 = broadcast(SPECIES, as[a + 3 * aDown]).fma(b0, s30);
        s40 = broadcast(SPECIES, as[a + 4 * aDown]).fma(b0, s40);
        s50 = broadcast(SPECIES, as[a + 5 * aDown]).fma(b0, s50);
        s60 = broadcast(SPECIES, as[a + 6 * aDown]).fma(b0, s60);
        s70 = broadcast(SPECIES, as[a + 7 * aDown]).fma(b0, s70);
      }
      s00.intoArray(cs, c);
      s10.intoArray(cs, c + cDown);
      s20.intoArray(cs, c + 2 * cDown);
      s30.intoArray(cs, c + 3 * cDown);
      s40.intoArray(cs, c + 4 * cDown);
      s50.intoArray(cs, c + 5 * cDown);
      s60.intoArray(cs, c + 6 * cDown);
      s70.intoArray(cs, c + 7 * cDown);
    }
  }

  private static void oneRowOfOne(Product product, int plane, int column, int firstRow) {
    float[] as = product.a().data();
    float[] bs = product.b().data();
    float[] cs = product.c().data();
    float[] ds = product.addend().data();
    int aAcross = product.a().across();
    int bDown = product.b().down();
    for (int row = firstRow; row < product.rows(); row++) {
      int a = product.a().index(plane, row, 0);
      int b = product.b().index(plane, 0, column);
      int c = product.c().index(plane, row, column);
      int d = product.addend().index(plane, row, column);
      int depth = product.depth();
      FloatVector s00 = fromArray(SPECIES, ds, d);
      for (int k = depth; k > 0; k--, a += aAcross, b += bDown) {
        FloatVector b0 = fromArray(SPECIES, bs, b);
        s00 = broadcast(SPECIES, as[a]).fma(b0, s00);
      }
      s00.intoArray(cs, c);
    }
  }
}
