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
import org.jspecify.annotations.Nullable;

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

  /**
   * The outputs at one place in each cell. Its taps go down each column in turn.
   *
   * @param firstRow where its matrix starts, when those of all phases lie one below the other
   */
  private record Phase(List<Tap> taps, WeightTable table, Strip weights, int firstRow) {}

  /** {@code count} cells from column {@code x} on, in a row counted through all the images. */
  private record Piece(View<float[]> in, int row, int x, int count, Scratch scratch) {}

  private final int inStep;
  private final int outStep;
  private final int inputs;
  private final int columns;
  private final List<Phase> phases = new ArrayList<>();

  DirectConvolution(Context context, Filter filter) {
    super(context, filter);
    inStep = filter.isTransposed() ? 1 : filter.window().stride();
    outStep = filter.isTransposed() ? filter.window().stride() : 1;
    inputs = filter.usedInputs();
    columns = loops.wholeVectors(filter.outputs());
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
    int length = pieceLength();
    context.workers.forEach(
        in.batch() * height,
        (row, scratch) -> {
          Span span = context.wanted.span(reach, outStep, row % height, width);
          for (int down = 0; down < outStep; down++) {
            clearOutside(outlets, row * outStep + down, span.from() * outStep, span.to() * outStep);
          }
          for (int x = span.from(); x < span.to(); x += length) {
            Piece piece = new Piece(in, row, x, Math.min(length, span.to() - x), scratch);
            for (int down = 0; down < outStep; down++) {
              Strip sums = sumsOf(piece);
              for (int across = 0; across < outStep; across++) {
                Phase phase = phases.get(down * outStep + across);
                apply(phase, tapsOf(piece, phase), sums.skip(across), piece);
              }
              finish(sums, outlets, firstPixel(piece, down), piece.count * outStep);
            }
          }
        });
  }

  @Override
  void differentiate(View<float[]> in, View<float[]> outGradient, @Nullable Backflow backflow) {
    int width = in.width() / inStep;
    int rows = tableRows();
    // Longer pieces than forward, since each one reads and writes the whole matrix of sums.
    int length = 2 * pieceLength();
    List<Strip> shares =
        context.sumInShares(
            in.rows() / inStep,
            rows + 1,
            columns,
            (row, sum, scratch) -> {
              for (int x = 0; x < width; x += length) {
                Piece piece = new Piece(in, row, x, Math.min(length, width - x), scratch);
                for (int down = 0; down < outStep; down++) {
                  differentiateRow(piece, down, outGradient, sum, backflow);
                }
              }
            });
    Strip total = context.total(shares, 0, rows + 1, columns);
    for (Phase phase : phases) {
      phase.table.scatter(total.skip(phase.firstRow), 0, phase.table.size(), context.gradients);
    }
    if (backflow != null) {
      backflow.setBiasGradients(total.skip(rows));
    }
  }

  /** Adds one row of a piece's outputs to the weights' gradients, below which lie the biases'. */
  private void differentiateRow(
      Piece piece,
      int down,
      View<float[]> outGradient,
      Strip gradients,
      @Nullable Backflow backflow) {
    int pixel = firstPixel(piece, down);
    Strip sums = sumsOf(piece);
    for (int across = 0; across < outStep; across++) {
      Phase phase = phases.get(down * outStep + across);
      Matrix taps = tapsOf(piece, phase);
      phase.table.correlate(
          taps,
          Matrix.of(Strip.of(outGradient, pixel + across).every(outStep)),
          Matrix.of(gradients.skip(phase.firstRow)),
          1,
          piece.count);
      if (backflow != null) {
        apply(phase, taps, sums.skip(across), piece);
      }
    }
    if (backflow != null) {
      finish(sums, List.of(backflow.outlet()), pixel, piece.count * outStep);
      backflow.gate(pixel, piece.count * outStep, gradients.skip(tableRows()));
    }
  }

  private void apply(Phase phase, Matrix taps, Strip sums, Piece piece) {
    phase.table.apply(
        taps, Matrix.of(phase.weights), Matrix.of(sums.every(outStep)), 1, piece.count);
  }

  /** Room for one row of a piece's outputs. */
  private Strip sumsOf(Piece piece) {
    return piece.scratch.get(Use.OUTPUTS, piece.count * outStep, columns);
  }

  private int firstPixel(Piece piece, int down) {
    return ((piece.row * outStep + down) * (piece.in.width() / inStep) + piece.x) * outStep;
  }

  private int tableRows() {
    return filter.window().taps() * inputs;
  }

  private int pieceLength() {
    return loops.batchFactor()
        * Math.max(1, PIECE_FLOATS / (phases.get(0).table.rows() + outStep * columns) / PIECE_STEP)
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
    return new Phase(
        taps,
        table,
        Strip.zeros(table.rows(), columns),
        phases.stream().mapToInt(earlier -> earlier.table.rows()).sum());
  }

  /**
   * For each cell of a piece, the inputs under all its taps side by side. Neighbouring cells share
   * columns of taps, so unless those are dilated each column is copied once, and the matrix's rows
   * overlap.
   */
  private Matrix tapsOf(Piece piece, Phase phase) {
    View<float[]> in = piece.in;
    int image = piece.row * inStep / in.height();
    int y = piece.row * inStep % in.height();
    int x = piece.x * inStep;
    List<Tap> taps = phase.taps;
    if (taps.size() == 1 && taps.get(0).down == 0 && taps.get(0).across == 0) {
      Strip pixels = Strip.of(in, image, y, x).every(inStep);
      if (phase.firstRow > 0) {
        // An earlier phase has brought them into the cache.
        return Matrix.of(pixels);
      }
      // A copy fetches the pixels in sequence, which is much faster than the product's way.
      Strip copy = piece.scratch.get(Use.INPUTS, piece.count, in.channels());
      loops.copy(pixels, copy, piece.count, in.channels());
      return Matrix.of(copy);
    }
    boolean shared = filter.window().dilation() == 1 && !taps.isEmpty();
    int tapColumns = shared ? taps.get(taps.size() - 1).across - taps.get(0).across + 1 : 1;
    int step = shared ? 1 : inStep;
    int copies = shared ? (piece.count - 1) * inStep + tapColumns : piece.count;
    Strip gathered = piece.scratch.get(Use.INPUTS, copies, taps.size() / tapColumns * inputs);
    for (int i = 0; i < taps.size() / tapColumns; i++) {
      int sourceY = y + taps.get(i).down;
      int sourceX = x + taps.get(i).across;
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
