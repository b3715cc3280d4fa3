package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.List;

/**
 * Finds where a vessel's centre line ends: at the edge if the vessel is cut square, and at the
 * centre of the cap if it is rounded. Thinning stops at neither.
 */
final class Tips {
  /** The radius below which an end has no shape to speak of. */
  private static final double THINNEST = 1.25;

  /** Rays from a cap's centre, in degrees from the axis, that run towards its corners. */
  private static final int[] CORNERS = {-55, -45, -35, 35, 45, 55};

  /** Their mean reach in radii is 1 in a round cap, and 1.28 in a square one with sharp corners. */
  private static final double ROUND = 1.05;

  private static final double SQUARE = 1.15;

  /** The shortest chord whose direction is not much disturbed by the pixel grid. */
  private static final double SHORTEST_CHORD = 9;

  private Tips() {}

  /**
   * Carries a centre line on to its vessel's end.
   *
   * @param skeletonTip the best guess, where there is too little vessel to follow
   */
  static void extend(List<Point> line, Point skeletonTip, double radius, Outline outline) {
    if (line.size() < 3 || radius < THINNEST) {
      line.add(skeletonTip);
      return;
    }
    // Step by step, so as to follow a bend; the trunk stops a few radii from the end at most.
    for (int step = 0; step < 3 * radius / Trunk.SPACING; step++) {
      Direction heading = heading(line, radius);
      if (outline.reach(back(line, 0), heading) < radius + 2 * Trunk.SPACING) {
        break;
      }
      line.add(outline.section(heading.from(back(line, 0), Trunk.SPACING), heading).centre());
    }
    Direction heading = heading(line, radius);
    double ahead = outline.reach(back(line, 0), heading);
    Point cap = heading.from(back(line, 0), Math.max(0, ahead - radius));
    line.add(
        heading.from(cap, Math.min(ahead, radius) * squareness(cap, heading, radius, outline)));
  }

  /** From 0 to 1; between the two, the end is too small to tell. */
  private static double squareness(Point cap, Direction heading, double radius, Outline outline) {
    double sum = 0;
    for (int degrees : CORNERS) {
      sum += outline.reach(cap, heading.turned(Math.toRadians(degrees)));
    }
    return Math.max(0, Math.min(1, (sum / CORNERS.length / radius - ROUND) / (SQUARE - ROUND)));
  }

  /** The way on: the tangent at the end of an arc through the last two chords. */
  private static Direction heading(List<Point> line, double radius) {
    int steps = (int) (Math.max(SHORTEST_CHORD, radius) / Trunk.SPACING);
    Direction last = Direction.between(back(line, steps), back(line, 0));
    if (line.size() <= 2 * steps) {
      return last;
    }
    double turn = Direction.between(back(line, 2 * steps), back(line, steps)).turnTo(last);
    return last.turned(turn / 2);
  }

  private static Point back(List<Point> line, int steps) {
    return line.get(Math.max(0, line.size() - 1 - steps));
  }
}
