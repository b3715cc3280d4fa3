package dev.venula.engine.cpu;

import dev.venula.engine.plan.Filter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A filter's weights as matrices with a row for each input and a column for each output. It knows
 * which blocks of them hold weights, so that grouped convolutions skip the zeros between groups.
 */
final class WeightTable {
  /** A rectangle of each matrix, outside which its columns are zero. */
  private record Block(int firstColumn, int columns, int firstRow, int rows) {}

  private final Loops loops;
  private final int rows;
  private final int columns;
  private final int[] positions;
  private final Matrix zeros;

  private final List<Block> blocks = new ArrayList<>();

  /** Lays the given taps' matrices one below the other; they count as {@code matrices} in all. */
  WeightTable(Loops loops, Filter filter, int[] taps, int matrices) {
    this.loops = loops;
    int inputs = filter.usedInputs();
    rows = taps.length * inputs / matrices;
    columns = loops.wholeVectors(filter.outputs());
    zeros = Matrix.of(Strip.perChannel(columns));
    positions = new int[taps.length * inputs * columns];

    Arrays.fill(positions, Filter.NONE);
    for (int row = 0; row < taps.length * inputs; row++) {
      for (int output = 0; output < filter.outputs(); output++) {
        positions[row * columns + output] = filter.weight(taps[row / inputs], row % inputs, output);
      }
    }
    for (int column = 0; column < columns; column += loops.lanes()) {
      addBlock(column);
    }
  }

  int rows() {
    return rows;
  }

  int columns() {
    return columns;
  }

  /** The number of values in all the matrices. */
  int size() {
    return positions.length;
  }

  /**
   * Fills {@code count} values of the matrices, from {@code first} on, with the network's weights.
   */
  void gather(float[] weights, int first, int count, Strip to) {
    for (int i = 0; i < count; i++) {
      int position = positions[first + i];
      to.set(0, i, position == Filter.NONE ? 0 : weights[position]);
    }
  }

  /** The reverse of {@link #gather}, for gradients. */
  void scatter(Strip from, int first, int count, float[] gradients) {
    for (int i = 0; i < count; i++) {
      int position = positions[first + i];
      if (position != Filter.NONE) {
        gradients[position] = from.get(0, i);
      }
    }
  }

  /** outputs = inputs × weights, for {@code count} pixels of each plane. */
  void apply(Matrix inputs, Matrix weights, Matrix outputs, int planes, int count) {
    for (Block block : blocks) {
      loops.multiply(
          new Product(
              inputs.from(0, block.firstRow),
              weights.from(block.firstRow, block.firstColumn),
              zeros,
              outputs.from(0, block.firstColumn),
              planes,
              count,
              block.rows,
              block.columns));
    }
  }

  /** sums += inputsᵀ × outputs, for {@code count} pixels of each plane. */
  void correlate(Matrix inputs, Matrix outputs, Matrix sums, int planes, int count) {
    for (Block block : blocks) {
      loops.multiply(
          new Product(
              inputs.from(0, block.firstRow).transposed(),
              outputs.from(0, block.firstColumn),
              sums.from(block.firstRow, block.firstColumn),
              sums.from(block.firstRow, block.firstColumn),
              planes,
              block.rows,
              count,
              block.columns));
    }
  }

  private void addBlock(int column) {
    int first = 0;
    int end = rows;
    while (end > 0 && isEmpty(end - 1, column)) {
      end--;
    }
    while (first < end && isEmpty(first, column)) {
      first++;
    }
    Block block = new Block(column, loops.lanes(), first, end - first);
    Block before = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
    if (before != null && before.firstRow == block.firstRow && before.rows == block.rows) {
      blocks.set(
          blocks.size() - 1,
          new Block(before.firstColumn, before.columns + block.columns, first, block.rows));
    } else {
      blocks.add(block);
    }
  }

  /**
   * Whether one vector of a row of the first matrix, whose gaps the others share, holds no weight.
   */
  private boolean isEmpty(int row, int column) {
    int at = row * columns + column;
    return Arrays.stream(positions, at, at + loops.lanes())
        .allMatch(position -> position == Filter.NONE);
  }
}
