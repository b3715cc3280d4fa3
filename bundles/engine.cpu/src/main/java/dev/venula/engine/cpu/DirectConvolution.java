package dev.venula.engine.cpu;

import dev.venula.api.network.Window;
import dev.venula.engine.cpu.Scratch.Use;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.Reach;
import dev.venula.engine.plan.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Any convolution, as a matrix product of each pixel's taps and the weights. A transposed one is
 * split into phases: the outputs at one place in each stride × stride cell all use the same taps.
 */
final class DirectConvolution extends Convolution {
  /** A piece's inputs and outputs should fit a 32 KB first-level cache together. */
  private static final int PIECE_FLOATS = 6 * 1024;

  /** The rows of every block of the matrix product divide this. */
  private static final int PIECE_STEP = 24;

  /** A tap, and where it reads the input relative to its cell. */
  private record Tap(int index, int down, int across) {}

  /** The outputs at one place in each cell. Its taps go down each column in turn. */
  private record Phase(int down, int across, List<Tap> taps, WeightTable table, Strip weights) {}

  private final int inStep;
  private final int outStep;
  private final int inputs;
  private final List<Phase> phases = new ArrayList<>();

  DirectConvolution(Context context, Filter filter) {
    super(context, filter);
    inStep = filter.isTransposed() ? 1 : filter.window().stride();
    outStep = filter.isTransposed() ? filter.window().stride() : 1;
    inputs = filter.usedInputs();
    for (int place = 0; place < outStep * outStep; place++) {
      phases.add(phase(place / outStep, place % outStep));
    }
  }

  @Override
  void pack() {
    phases.forEach(
        phase -> phase.table.gather(context.weights, 0, phase.table.size(), phase.weights));
  }

  @Override
  void convolve(View<float[]> in, List<Outlet<float[]>> outlets, Reach reach) {
    int height = in.height() / inStep;
    int width = in.width() / inStep;
    int piece = piece(phases.get(0).table);
    context.workers.forEach(
        in.batch() * height,
        (row, scratch) -> {
          Span span = context.wanted.span(reach, outStep, row % height, width);
          for (int down = 0; down < outStep; down++) {
            clearOutside(outlets, row * outStep + down, span.from() * outStep, span.to() * outStep);
          }
          for (int x = span.from(); x < span.to(); x += piece) {
            int count = Math.min(piece, span.to() - x);
            for (Phase phase : phases) {
              Strip sums = scratch.get(Use.OUTPUTS, count, phase.table.columns());
              phase.table.apply(
                  tapsOf(in, phase, row / height, row % height, x, count, scratch),
                  Matrix.of(phase.weights),
                  Matrix.of(sums),
                  1,
                  count);
              finish(
                  sums,
                  outlets,
                  ((row * outStep + phase.down) * width + x) * outStep + phase.across,
                  outStep,
                  count);
            }
          }
        });
  }

  @Override
  void differentiate(View<float[]> in, View<float[]> outGradient) {
    Phase phase = phases.get(0);
    WeightTable table = phase.table;
    int height = outGradient.height();
    int width = outGradient.width();
    // Longer pieces than forward, since each one reads and writes the whole matrix of sums.
    int piece = 2 * piece(table);
    List<Strip> sums =
        context.sumInShares(
            outGradient.rows(),
            table.rows(),
            table.columns(),
            (row, sum, scratch) -> {
              for (int x = 0; x < width; x += piece) {
                int count = Math.min(piece, width - x);
                table.correlate(
                    tapsOf(in, phase, row / height, row % height, x, count, scratch),
                    Matrix.of(Strip.of(outGradient, row * width + x)),
                    Matrix.of(sum),
                    1,
                    count);
              }
            });
    table.scatter(
        context.total(sums, 0, table.rows(), table.columns()), 0, table.size(), context.gradients);
  }

  private int piece(WeightTable table) {
    return loops.batchFactor()
        * Math.max(1, PIECE_FLOATS / (table.rows() + table.columns()) / PIECE_STEP)
        * PIECE_STEP;
  }

  private Phase phase(int down, int across) {
    Window window = filter.window();
    List<Tap> taps = new ArrayList<>();
    for (int tap = 0; tap < window.taps(); tap++) {
      int y = tap / window.size() * window.dilation() - window.padding();
      int x = tap % window.size() * window.dilation() - window.padding();
      if (!filter.isTransposed()) {
        taps.add(new Tap(tap, y, x));
      } else if ((down - y) % outStep == 0 && (across - x) % outStep == 0) {
        taps.add(new Tap(tap, (down - y) / outStep, (across - x) / outStep));
      }
    }
    taps.sort(Comparator.comparingInt(Tap::across).thenComparingInt(Tap::down));
    WeightTable table =
        new WeightTable(loops, filter, taps.stream().mapToInt(Tap::index).toArray(), 1);
    return new Phase(down, across, taps, table, Strip.zeros(table.rows(), table.columns()));
  }

  /**
   * For each of {@code count} cells of a row, the inputs under all its taps side by side.
   * Neighbouring cells share columns of taps, so unless those are dilated each column is copied
   * once, and the matrix's rows overlap.
   */
  private Matrix tapsOf(
      View<float[]> in, Phase phase, int image, int y, int x, int count, Scratch scratch) {
    List<Tap> taps = phase.taps;
    if (taps.size() == 1 && taps.get(0).down == 0 && taps.get(0).across == 0) {
      return Matrix.of(Strip.of(in, image, y * inStep, x * inStep).every(inStep));
    }
    boolean shared = filter.window().dilation() == 1 && !taps.isEmpty();
    int columns = shared ? taps.get(taps.size() - 1).across - taps.get(0).across + 1 : 1;
    int step = shared ? 1 : inStep;
    int copies = shared ? (count - 1) * inStep + columns : count;
    Strip gathered = scratch.get(Use.INPUTS, copies, taps.size() / columns * inputs);
    for (int i = 0; i < taps.size() / columns; i++) {
      int sourceY = y * inStep + taps.get(i).down;
      int sourceX = x * inStep + taps.get(i).across;
      Span inside =
          Span.inside(
              sourceX, step, copies, sourceY >= 0 && sourceY < in.height() ? in.width() : 0);
      Strip to = gathered.shift(i * inputs);
      to.clearOutside(inside, copies, inputs);
      copy(
          Strip.of(in, image, sourceY, sourceX).every(step).skip(inside.from()),
          to.skip(inside.from()),
          inside.count());
    }
    return Matrix.of(gathered.every(inStep / step));
  }

  private void copy(Strip from, Strip to, int count) {
    if (inputs % View.CHANNEL_STEP == 0) {
      loops.copy(from, to, count, inputs);
    } else {
      from.copyExactly(to, count, inputs);
    }
  }
}
