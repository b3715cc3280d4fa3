package dev.venula.engine.cpu;

import dev.venula.engine.cpu.Scratch.Use;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * A batch of 4×4 tiles on its way through Winograd's transforms. Transformed, it is 36 planes, each
 * a matrix with a row for each tile.
 */
final class Tiles {
  static final int SIDE = 4;
  static final int POINTS = 6;
  static final int PLANES = POINTS * POINTS;

  /** Six half-transformed rows of a run should fit a 32 KB first-level cache. */
  private static final int RUN_FLOATS = 7 * 1024;

  /**
   * A run of tiles that still needs transforming down its columns.
   *
   * @param pixel where its top left belongs
   * @param rows how many of its four rows, like {@code columns} of its columns, lie inside the
   *     image
   */
  record Halfway(Strip sums, int rowStep, int pixel, int rows, int columns) {}

  private interface Transform {
    void apply(Points from, Points to, int rows, int count, int channels);
  }

  /** Neighbouring tiles in a row; {@code y} and {@code x} are the first one's top left pixel. */
  private record Run(int image, int y, int x, int count, int firstTile) {}

  private final Loops loops;
  private final List<Run> runs = new ArrayList<>();
  private int count;

  private Tiles(Loops loops) {
    this.loops = loops;
  }

  /**
   * Cuts a tensor into batches of at most {@code size} tiles.
   *
   * @param spans the tiles wanted in each row of tiles
   * @param channels of the widest tensor that will be transformed
   */
  static List<Tiles> of(
      Loops loops, View<float[]> view, IntFunction<Span> spans, int size, int channels) {
    int longestRun = Math.max(1, RUN_FLOATS / (POINTS * SIDE * loops.wholeVectors(channels)));
    List<Tiles> batches = new ArrayList<>();
    for (int image = 0; image < view.batch(); image++) {
      for (int row = 0; row < covering(view.height()); row++) {
        Span span = spans.apply(row);
        for (int column = span.from(); column < span.to(); ) {
          if (batches.isEmpty() || batches.get(batches.size() - 1).count == size) {
            batches.add(new Tiles(loops));
          }
          Tiles batch = batches.get(batches.size() - 1);
          int length = Math.min(Math.min(longestRun, span.to() - column), size - batch.count);
          batch.runs.add(new Run(image, row * SIDE, column * SIDE, length, batch.count));
          batch.count += length;
          column += length;
        }
      }
    }
    return batches;
  }

  /** The number of tiles that cover a side. */
  static int covering(int pixels) {
    return (pixels + SIDE - 1) / SIDE;
  }

  int count() {
    return count;
  }

  /** Room for the planes of a tensor. */
  Strip planes(Scratch scratch, Use use, int channels) {
    return scratch.get(use, PLANES * (count + 1), loops.wholeVectors(channels));
  }

  Matrix matrices(Strip planes) {
    return Matrix.planes(planes, planeStep(planes));
  }

  /** Transforms each tile's 6×6 inputs. */
  Strip transformInput(View<float[]> view, Scratch scratch) {
    return transform(
        view, 1, loops::transformInput, planes(scratch, Use.INPUTS, view.channels()), scratch);
  }

  /** Transforms each tile's 4×4 output gradients. */
  Strip transformGradient(View<float[]> view, Scratch scratch) {
    return transform(
        view, 0, loops::transformGradient, planes(scratch, Use.OUTPUTS, view.channels()), scratch);
  }

  /** Transforms planes back along their rows, for a tensor of the given size. */
  void restore(
      Strip planes, View<float[]> size, Strip zeros, Scratch scratch, Consumer<Halfway> sink) {
    int channels = planes.pitch();
    for (Run run : runs) {
      int columns = run.count * SIDE;
      Strip halfway = scratch.get(Use.ROWS, POINTS * columns, channels);
      loops.transformOutput(
          pointsOf(planes, run),
          zeros,
          Outlet.LINEAR,
          across(halfway, columns),
          POINTS,
          run.count,
          channels);
      sink.accept(
          new Halfway(
              halfway,
              columns * channels,
              (run.image * size.height() + run.y) * size.width() + run.x,
              Math.min(SIDE, size.height() - run.y),
              Math.min(columns, size.width() - run.x)));
    }
  }

  /** Goes down the columns first, which neighbouring tiles share, and then along the rows. */
  private Strip transform(
      View<float[]> view, int border, Transform transform, Strip planes, Scratch scratch) {
    int channels = planes.pitch();
    int height = SIDE + 2 * border;
    for (Run run : runs) {
      int columns = run.count * SIDE + 2 * border;
      Span across = Span.inside(run.x - border, 1, columns, view.width());
      Span down = Span.inside(run.y - border, 1, height, view.height());
      Strip source = Strip.of(view, run.image, run.y - border, run.x - border + across.from());
      int rowStep = view.width() * view.pitch();
      if (down.count() < height) {
        source =
            withZeroRows(source, rowStep, down, height, across.count(), view.channels(), scratch);
        rowStep = across.count() * source.pitch();
      }
      Strip halfway = scratch.get(Use.ROWS, POINTS * columns, channels);
      transform.apply(
          Points.down(source, rowStep),
          Points.down(halfway.skip(across.from()), columns * channels),
          1,
          across.count(),
          channels);
      for (int point = 0; across.count() < columns && point < POINTS; point++) {
        halfway.skip(point * columns).clearOutside(across, columns, channels);
      }
      transform.apply(across(halfway, columns), pointsOf(planes, run), POINTS, run.count, channels);
    }
    return planes;
  }

  /** A copy of a block that overhangs the top or the bottom of its image. */
  private Strip withZeroRows(
      Strip source,
      int rowStep,
      Span inside,
      int height,
      int width,
      int channels,
      Scratch scratch) {
    Strip block = scratch.get(Use.EDGE, height * width, channels);
    for (int y = 0; y < height; y++) {
      if (inside.contains(y)) {
        loops.copy(source.shift(y * rowStep), block.skip(y * width), width, channels);
      } else {
        block.skip(y * width).clear(width, channels);
      }
    }
    return block;
  }

  /** A run's tiles in the planes, six of which make a row of points. */
  private Points pointsOf(Strip planes, Run run) {
    int step = planeStep(planes);
    return new Points(
        planes.data(), planes.index(run.firstTile, 0), step, planes.pitch(), POINTS * step);
  }

  /** The tiles along rows of {@code columns} pixels. */
  private static Points across(Strip rows, int columns) {
    return new Points(
        rows.data(), rows.at(), rows.pitch(), SIDE * rows.pitch(), columns * rows.pitch());
  }

  /** One vector more than a plane, so that the 36 planes do not compete for the same cache sets. */
  private int planeStep(Strip planes) {
    return count * planes.pitch() + loops.lanes();
  }
}
