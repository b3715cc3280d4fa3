package dev.venula.measure.trace;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Point;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Measures distances to a mask's edge by summing its bilinear interpolation along a ray. Unlike a
 * distance between pixel centres, that sum does not depend on the direction.
 */
final class Outline {
  private static final List<Direction> COMPASS =
      IntStream.range(0, 16)
          .mapToDouble(i -> i * Math.PI / 8)
          .mapToObj(angle -> new Direction(StrictMath.cos(angle), StrictMath.sin(angle)))
          .toList();

  /** A ray that crosses a gap one pixel wide meets a value lower than this. */
  private static final double GAP = 0.6;

  private final byte[] pixels;
  private final int width;
  private final int height;

  Outline(Mask mask) {
    pixels = mask.pixels();
    width = mask.width();
    height = mask.height();
  }

  /** How much vessel lies in a direction, up to the first gap. */
  double reach(Point from, Direction way) {
    double before = cover(from.x(), from.y());
    double sum = before / 2;
    for (int step = 1; ; step++) {
      double here = cover(from.x() + step * way.x(), from.y() + step * way.y());
      boolean pastGap = step > 1 && before < GAP && here > before;
      if (here == 0 || pastGap) {
        return sum;
      }
      sum += here;
      before = here;
    }
  }

  /** The cross-section through a point of a vessel that runs along {@code heading}. */
  Section section(Point on, Direction heading) {
    Direction right = heading.across();
    double toRight = reach(on, right);
    double toLeft = reach(on, right.opposite());
    double width = toRight + toLeft;
    // The point is nearly central, so a lopsided section has run into another vessel.
    boolean clean = Math.abs(toRight - toLeft) <= 2 + width / 4;
    return new Section(clean ? right.from(on, (toRight - toLeft) / 2) : on, width, clean);
  }

  /** The radius of the largest disc around a point that fits in the mask. */
  double clearance(Point centre) {
    double least = Double.MAX_VALUE;
    for (Direction way : COMPASS) {
      least = Math.min(least, reach(centre, way));
    }
    return least;
  }

  boolean contains(int x, int y) {
    return pixel(x, y) == 1;
  }

  /** Whether one of a pixel's four neighbours differs from it. */
  boolean isBesideEdge(int x, int y) {
    return pixel(x - 1, y) + pixel(x + 1, y) + pixel(x, y - 1) + pixel(x, y + 1) != 4 * pixel(x, y);
  }

  private double cover(double x, double y) {
    int left = (int) (x + 2) - 2;
    int top = (int) (y + 2) - 2;
    int topLeft = pixel(left, top);
    int bottomLeft = pixel(left, top + 1);
    double upper = topLeft + (x - left) * (pixel(left + 1, top) - topLeft);
    double lower = bottomLeft + (x - left) * (pixel(left + 1, top + 1) - bottomLeft);
    return upper + (y - top) * (lower - upper);
  }

  private int pixel(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x] & 1;
  }
}
