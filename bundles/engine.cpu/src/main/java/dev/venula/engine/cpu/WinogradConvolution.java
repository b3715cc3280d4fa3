package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Tiles.PLANES;
import static dev.venula.engine.cpu.Tiles.POINTS;
import static dev.venula.engine.cpu.Tiles.SIDE;

import dev.venula.engine.cpu.Scratch.Use;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.Reach;
import dev.venula.engine.plan.View;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A 3×3 convolution by Winograd's F(4×4, 3×3), which needs a quarter of the multiplications. The
 * gradient of its weights goes through the same transforms, transposed.
 */
final class WinogradConvolution extends Convolution {
  private static final int TAPS = 9;

  /** The matrix G of Lavin and Gray (CVPR 2016), which transforms weights along one axis. */
  private static final double[][] G = {
    {1 / 4.0, 0, 0},
    {-1 / 6.0, -1 / 6.0, -1 / 6.0},
    {-1 / 6.0, 1 / 6.0, -1 / 6.0},
    {1 / 24.0, 1 / 12.0, 1 / 6.0},
    {1 / 24.0, -1 / 12.0, 1 / 6.0},
    {0, 0, 1}
  };

  /** G along both axes, with a row for each plane and a column for each tap. */
  private static final Strip TAPS_TO_PLANES = bothAxes();

  /** A batch's transformed inputs and outputs should fit a 512 KB second-level cache together. */
  private static final int BATCH_FLOATS = Integer.getInteger("bf", 96) * 1024;

  /** The rows of every block of the matrix product divide this. */
  private static final int BATCH_STEP = 24;

  /**
   * Weights are transformed this many at a time, which keeps their 45 rows in the first-level
   * cache.
   */
  private static final int WEIGHT_PIECE = 144;

  private final WeightTable table;
  private final int planeSize;
  private final Strip weights;

  WinogradConvolution(Context context, Filter filter) {
    super(context, filter);
    table = new WeightTable(loops, filter, IntStream.range(0, TAPS).toArray(), TAPS);
    planeSize = table.rows() * table.columns();
    weights = Strip.zeros(PLANES, planeSize);
  }

  @Override
  void pack() {
    forEachWeightPiece(
        (first, count, taps) -> {
          for (int tap = 0; tap < TAPS; tap++) {
            table.gather(context.weights, tap * planeSize + first, count, taps.skip(tap));
          }
          loops.multiply(TAPS_TO_PLANES, 1, taps, weights.shift(first), PLANES, TAPS, count, false);
        });
  }

  @Override
  void convolve(View<float[]> in, List<Outlet<float[]>> outlets, Reach reach) {
    Span[] spans =
        IntStream.range(0, Tiles.covering(in.height()))
            .mapToObj(row -> context.wanted.span(reach, SIDE, row, Tiles.covering(in.width())))
            .toArray(Span[]::new);
    for (int row = 0; row < in.rows(); row++) {
      Span span = spans[row % in.height() / SIDE];
      clearOutside(outlets, row, span.from() * SIDE, span.to() * SIDE);
    }
    List<Tiles> batches = batches(in, row -> spans[row], 1);
    context.workers.forEach(
        batches.size(),
        (index, scratch) -> {
          Tiles tiles = batches.get(index);
          Strip inputs = tiles.transformInput(in, scratch);
          Strip outputs = tiles.planes(scratch, Use.OUTPUTS, filter.outputs());
          for (int plane = 0; plane < PLANES; plane++) {
            table.apply(
                tiles.plane(inputs, plane),
                matrix(weights, plane),
                tiles.plane(outputs, plane),
                tiles.count());
          }
          tiles.restore(
              outputs, in, scratch, (sums, pixel, count) -> finish(sums, outlets, pixel, 1, count));
        });
  }

  @Override
  void differentiate(View<float[]> in, View<float[]> outGradient) {
    // Larger batches than forward, since each one reads and writes all 36 matrices of sums.
    List<Tiles> batches =
        batches(in, row -> new Span(0, Tiles.covering(in.width())), Integer.getInteger("gb", 2));
    List<Strip> sums =
        context.sumInShares(
            batches.size(),
            PLANES,
            planeSize,
            (index, sum, scratch) -> {
              Tiles tiles = batches.get(index);
              Strip inputs = tiles.transformInput(in, scratch);
              Strip outputs = tiles.transformGradient(outGradient, scratch);
              for (int plane = 0; plane < PLANES; plane++) {
                table.correlate(
                    tiles.plane(inputs, plane),
                    tiles.plane(outputs, plane),
                    matrix(sum, plane),
                    tiles.count());
              }
            });
    forEachWeightPiece(
        (first, count, taps) -> {
          Strip planes = context.total(sums, first, PLANES, count);
          loops.multiply(
              TAPS_TO_PLANES.withPitch(1), TAPS, planes, taps, TAPS, PLANES, count, false);
          for (int tap = 0; tap < TAPS; tap++) {
            table.scatter(taps.skip(tap), tap * planeSize + first, count, context.gradients);
          }
        });
  }

  private List<Tiles> batches(View<float[]> in, IntFunction<Span> spans, int factor) {
    int size =
        Math.max(1, BATCH_FLOATS / (PLANES * (filter.inputs() + filter.outputs())) / BATCH_STEP)
            * BATCH_STEP;
    return Tiles.of(loops, in, spans, factor * size, Math.max(filter.inputs(), filter.outputs()));
  }

  private Strip matrix(Strip planes, int plane) {
    return planes.skip(plane).withPitch(table.columns());
  }

  private interface WeightPiece {
    void run(int first, int count, Strip taps);
  }

  private void forEachWeightPiece(WeightPiece piece) {
    context.workers.forEach(
        (planeSize + WEIGHT_PIECE - 1) / WEIGHT_PIECE,
        (index, scratch) -> {
          int first = index * WEIGHT_PIECE;
          piece.run(
              first,
              Math.min(WEIGHT_PIECE, planeSize - first),
              scratch.get(Use.ROWS, TAPS, WEIGHT_PIECE));
        });
  }

  private static Strip bothAxes() {
    Strip matrix = Strip.zeros(PLANES, TAPS);
    for (int plane = 0; plane < PLANES; plane++) {
      for (int tap = 0; tap < TAPS; tap++) {
        matrix.set(plane, tap, (float) (G[plane / POINTS][tap / 3] * G[plane % POINTS][tap % 3]));
      }
    }
    return matrix;
  }
}
