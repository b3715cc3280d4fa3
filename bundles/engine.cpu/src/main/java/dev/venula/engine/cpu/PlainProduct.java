package dev.venula.engine.cpu;

import java.util.Arrays;

/**
 * The matrix product in loops that the JIT vectorises by itself. It does so only where every array
 * is read at the same index, so each column is first moved to an array of its own. One thread uses
 * it.
 */
final class PlainProduct {
  /** The inner loop takes this many columns of a at once, to store its sums less often. */
  private static final int STEP = 4;

  /** This many columns of a stay in the first-level cache while every output adds them. */
  private static final int HELD_INPUTS = 16;

  /** Columns are moved this many rows at a time, which stay in the first-level cache meanwhile. */
  private static final int MOVED_ROWS = 32;

  private float[][] inputs = {};
  private float[][] outputs = {};

  void multiply(Product product) {
    int rows = product.rows();
    inputs = atLeast(inputs, product.depth(), rows);
    outputs = atLeast(outputs, product.columns(), rows);
    for (int plane = 0; plane < product.planes(); plane++) {
      split(product.a(), plane, rows, product.depth(), inputs);
      split(product.addend(), plane, rows, product.columns(), outputs);
      for (int first = 0; first < product.depth(); first += HELD_INPUTS) {
        for (int column = 0; column < product.columns(); column++) {
          addToColumn(product, plane, column, first);
        }
      }
      join(product, plane);
    }
  }

  private void addToColumn(Product product, int plane, int column, int first) {
    float[] sums = outputs[column];
    float[] weights = product.b().data();
    int down = product.b().down();
    int at = product.b().index(plane, first, column);
    int end = Math.min(product.depth(), first + HELD_INPUTS);
    int k = first;
    for (; k + STEP <= end; k += STEP, at += STEP * down) {
      addFour(
          sums,
          product.rows(),
          inputs[k],
          weights[at],
          inputs[k + 1],
          weights[at + down],
          inputs[k + 2],
          weights[at + 2 * down],
          inputs[k + 3],
          weights[at + 3 * down]);
    }
    for (; k < end; k++, at += down) {
      addFour(
          sums, product.rows(), inputs[k], weights[at], inputs[k], 0, inputs[k], 0, inputs[k], 0);
    }
  }

  private static void addFour(
      float[] sums,
      int rows,
      float[] a,
      float timesA,
      float[] b,
      float timesB,
      float[] c,
      float timesC,
      float[] d,
      float timesD) {
    for (int i = 0; i < rows; i++) {
      sums[i] += a[i] * timesA + b[i] * timesB + (c[i] * timesC + d[i] * timesD);
    }
  }

  private static void split(Matrix matrix, int plane, int rows, int columns, float[][] into) {
    float[] data = matrix.data();
    int down = matrix.down();
    if (down == 0) {
      for (int column = 0; column < columns; column++) {
        Arrays.fill(into[column], 0, rows, data[matrix.index(plane, 0, column)]);
      }
      return;
    }
    for (int first = 0; first < rows; first += MOVED_ROWS) {
      int end = Math.min(rows, first + MOVED_ROWS);
      for (int column = 0; column < columns; column++) {
        float[] to = into[column];
        for (int row = first, at = matrix.index(plane, first, column);
            row < end;
            row++, at += down) {
          to[row] = data[at];
        }
      }
    }
  }

  private void join(Product product, int plane) {
    float[] data = product.c().data();
    int down = product.c().down();

    for (int first = 0; first < product.rows(); first += MOVED_ROWS) {
      int end = Math.min(product.rows(), first + MOVED_ROWS);
      for (int column = 0; column < product.columns(); column++) {
        float[] from = outputs[column];
        int at = product.c().index(plane, first, column);
        for (int row = first; row < end; row++, at += down) {
          data[at] = from[row];
        }
      }
    }
  }

  private static float[][] atLeast(float[][] columns, int count, int rows) {
    int length = columns.length == 0 ? 0 : columns[0].length;
    return columns.length >= count && length >= rows
        ? columns
        : new float[Math.max(count, columns.length)][Math.max(rows, length)];
  }
}
