package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A segment's curvature: the turn between two chords that are too long to see the pixel grid. The
 * chords reach through junctions, into the segments that carry the vessel on.
 *
 * @param length along which a whole chord lay to either side
 */
record Bends(OptionalDouble mean, double length) {
  private static final Bends UNSEEN = new Bends(OptionalDouble.empty(), 0);
  private static final double SHORTEST_CHORD = 16;
  private static final double CHORD_IN_WIDTHS = 3;

  /** A sharper turn, in radians, is as a rule a corner where a branch is missing. */
  private static final double SHARPEST = 0.32;

  static Bends of(Arm arm, Trunk trunk, Courses courses) {
    if (!trunk.hasHeading()) {
      return UNSEEN;
    }
    double wanted = Math.max(SHORTEST_CHORD, CHORD_IN_WIDTHS * trunk.calibre().orElse(0));
    int steps = (int) Math.round(wanted / Trunk.SPACING);
    List<Point> own = trunk.centres();
    List<Point> before = courses.before(arm, 2 * steps);
    List<Point> after = courses.before(arm.reversed(), 2 * steps);
    List<Point> points = new ArrayList<>(before);
    Collections.reverse(points);
    points.addAll(own);
    points.addAll(after);

    Curve whole = Curve.through(points);
    Curve line = whole.resampled(Trunk.SPACING).smoothed(steps / 4.0);
    double stride = whole.length() / (line.size() - 1);
    int from = Math.max(steps, (int) (foreign(before, own.get(0)) / stride));
    int to =
        line.size() - Math.max(steps, (int) (foreign(after, own.get(own.size() - 1)) / stride));
    if (from >= to) {
      return UNSEEN;
    }
    double chord = steps * line.length() / (line.size() - 1);
    double[] turns = line.turns(from, to, steps);
    Arrays.sort(turns);
    // A vessel that turns sharply nearly all along is a real coil.
    double limit =
        Math.max(SHARPEST, turns.length > 2 * steps ? 1.25 * turns[turns.length / 10] : 0);
    return new Bends(
        Arrays.stream(turns).map(turn -> Math.min(turn, limit) / chord).average(),
        turns.length * chord / steps);
  }

  /** The length from a trunk's end through the junction, and along the centres beyond it. */
  private static double foreign(List<Point> centres, Point ownEnd) {
    return centres.isEmpty()
        ? 0
        : Curve.through(centres).length() + centres.get(0).distanceTo(ownEnd);
  }
}
