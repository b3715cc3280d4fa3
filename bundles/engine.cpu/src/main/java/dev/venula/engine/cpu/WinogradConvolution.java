package dev.venula.engine.cpu;

import static dev.venula.engine.cpu.Tiles.PLANES;
import static dev.venula.engine.cpu.Tiles.POINTS;
import static dev.venula.engine.cpu.Tiles.SIDE;

import dev.venula.engine.cpu.Scratch.Use;
import dev.venula.engine.cpu.Tiles.Halfway;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.Reach;
import dev.venula.engine.plan.View;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
  private static final Matrix TAPS_TO_PLANES = bothAxes();

  /** A batch's transformed inputs and outputs should fit a 512 KB second-level cache together. */
  private static final int BATCH_FLOATS = 64 * 1024;

  /** The rows of every block of the matrix product divide this. */
  private static final int BATCH_STEP = 24;

  /**
   * Weights are transformed this many at a time, which keeps their 45 rows in the first-level
   * cache.
   */
  private static final int WEIGHT_PIECE = 144;

  private static final Matrix NO_ADDEND = Matrix.of(Strip.perChannel(WEIGHT_PIECE));

  private final WeightTable table;
  private final int planeSize;
  private final Strip weights;
  private final Strip zeros;

  WinogradConvolution(Context context, Filter filter) {
    super(context, filter);
    table = new WeightTable(loops, filter, IntStream.range(0, TAPS).toArray(), TAPS);
    planeSize = table.rows() * table.columns();
    weights = Strip.zeros(PLANES, planeSize);
    zeros = Strip.perChannel(table.columns());
  }

  @Override
  void pack() {
    forEachWeightPiece(
        (first, count, taps) -> {
          for (int tap = 0; tap < TAPS; tap++) {
            table.gather(context.weights, tap * planeSize + first, count, taps.skip(tap));
          }
          loops.multiply(
              new Product(
                  TAPS_TO_PLANES,
                  Matrix.of(taps),
                  NO_ADDEND,
                  Matrix.of(weights.shift(first)),
                  1,
                  PLANES,
                  TAPS,
                  count));
        });
  }

  @Override
  void convolve(View<float[]> in, List<Outlet<float[]>> outlets, Reach reach) {
    Span[] spans =
        IntStream.range(0, Tiles.covering(in.height()))
            .mapToObj(row -> context.wanted.span(reach, SIDE, row, Tiles.covering(in.width())))
            .toArray(Span[]::new);
    if (!context.wanted.isAll()) {
      context.workers.forEach(
          in.rows(),
          (row, scratch) -> {
            Span span = spans[row % in.height() / SIDE];
            clearOutside(outlets, row, span.from() * SIDE, span.to() * SIDE);
          });
    }
    List<Tiles> batches = batches(in, row -> spans[row]);
    context.workers.forEach(
        batches.size(),
        (index, scratch) -> {
          Tiles tiles = batches.get(index);
          apply(
              tiles,
              tiles.transformInput(in, scratch),
              in,
              scratch,
              run -> finishRows(run, outlets, scratch));
        });
  }

  @Override
  void differentiate(View<float[]> in, View<float[]> outGradient, @Nullable Backflow backflow) {
    List<Tiles> batches = batches(in, row -> new Span(0, Tiles.covering(in.width())));
    // Below the planes of the weights' gradients lie the biases'.
    List<Strip> sums =
        context.sumInShares(
            batches.size(),
            PLANES + 1,
            planeSize,
            (index, sum, scratch) -> {
              Tiles tiles = batches.get(index);
              Strip inputs = tiles.transformInput(in, scratch);
              Strip outputs = tiles.transformGradient(outGradient, scratch);
              table.correlate(
                  tiles.matrices(inputs),
                  tiles.matrices(outputs),
                  matrices(sum),
                  PLANES,
                  tiles.count());
              if (backflow != null) {
                apply(
                    tiles,
                    inputs,
                    in,
                    scratch,
                    run -> flowBack(run, backflow, sum.skip(PLANES), scratch));
              }
            });
    if (backflow != null) {
      backflow.setBiasGradients(context.total(sums, PLANES * planeSize, 1, table.columns()));
    }
    forEachWeightPiece(
        (first, count, taps) -> {
          Strip planes = context.total(sums, first, PLANES, count);
          loops.multiply(
              new Product(
                  TAPS_TO_PLANES.transposed(),
                  Matrix.of(planes),
                  NO_ADDEND,
                  Matrix.of(taps),
                  1,
                  TAPS,
                  PLANES,
                  count));
          for (int tap = 0; tap < TAPS; tap++) {
            table.scatter(taps.skip(tap), tap * planeSize + first, count, context.gradients);
          }
        });
  }

  private void apply(
      Tiles tiles, Strip inputs, View<float[]> in, Scratch scratch, Consumer<Halfway> sink) {
    Strip outputs = tiles.planes(scratch, Use.OUTPUTS, filter.outputs());
    table.apply(
        tiles.matrices(inputs), matrices(weights), tiles.matrices(outputs), PLANES, tiles.count());
    tiles.restore(outputs, in, zeros, scratch, sink);
  }

  private void flowBack(Halfway run, Backflow backflow, Strip biasSums, Scratch scratch) {
    finishRows(run, List.of(backflow.outlet()), scratch);
    for (int row = 0; row < run.rows(); row++) {
      backflow.gate(run.pixel() + row * backflow.values().width(), run.columns(), biasSums);
    }
  }

  private List<Tiles> batches(View<float[]> in, IntFunction<Span> spans) {
    int size =
        Math.max(1, BATCH_FLOATS / (PLANES * (filter.inputs() + filter.outputs())) / BATCH_STEP)
            * BATCH_STEP;
    return Tiles.of(
        loops, in, spans, loops.batchFactor() * size, Math.max(filter.inputs(), filter.outputs()));
  }

  private Matrix matrices(Strip planes) {
    return Matrix.planes(planes.withPitch(table.columns()), planeSize);
  }

  /** The last transform, straight into each outlet where it can be. */
  private void finishRows(Halfway run, List<Outlet<float[]>> outlets, Scratch scratch) {
    Strip from = run.sums();
    int width = outlets.get(0).view().width();
    if (run.rows() == SIDE && !outlets.get(0).accumulate()) {
      for (Outlet<float[]> outlet : outlets) {
        View<float[]> view = outlet.view();
        loops.transformOutput(
            Points.down(from.shift(outlet.firstChannel()), run.rowStep()),
            biases.shift(outlet.firstChannel()),
            outlet.slope(),
            Points.down(Strip.of(view, run.pixel()), width * view.pitch()),
            1,
            run.columns(),
            view.channels());
      }
      return;
    }
    Strip sums = scratch.get(Use.EDGE, SIDE * run.columns(), from.pitch());
    loops.transformOutput(
        Points.down(from, run.rowStep()),
        zeros,
        Outlet.LINEAR,
        Points.down(sums, run.columns() * sums.pitch()),
        1,
        run.columns(),
        from.pitch());
    for (int row = 0; row < run.rows(); row++) {
      finish(sums.skip(row * run.columns()), outlets, run.pixel() + row * width, run.columns());
    }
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

  private static Matrix bothAxes() {
    Strip matrix = Strip.zeros(PLANES, TAPS);
    for (int plane = 0; plane < PLANES; plane++) {
      for (int tap = 0; tap < TAPS; tap++) {
        matrix.set(plane, tap, (float) (G[plane / POINTS][tap / 3] * G[plane % POINTS][tap % 3]));
      }
    }
    return Matrix.of(matrix);
  }
}
