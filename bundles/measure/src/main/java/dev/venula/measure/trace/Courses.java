package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows vessels through junctions, so that a side branch does not change their course. */
final class Courses {
  /** The most that a vessel turns at a junction, in radians. */
  private static final double SHARPEST_TURN = 1;

  /** Doubling the width counts as a turn of this many radians. */
  private static final double DOUBLING = 0.4;

  /** How many sections show the way that an arm leaves. */
  private static final int HEADING = 8;

  private record Pair(Arm one, Arm other, double mismatch) {}

  private final Map<Arm, Arm> opposites = new HashMap<>();
  private final Trunks trunks;

  Courses(Graph graph, Trunks trunks) {
    this.trunks = trunks;
    graph.nodes().stream().filter(Node::isJunction).forEach(this::pairArms);
  }

  /** So many centres of the vessel that leads into an arm, if there are, the nearest first. */
  List<Point> before(Arm arm, int count) {
    List<Point> centres = new ArrayList<>();
    for (Arm next = opposites.get(arm);
        next != null && !next.edge().equals(arm.edge()) && centres.size() < count;
        next = opposites.get(next.reversed())) {
      centres.addAll(trunks.of(next).first(count).centres());
    }
    return centres;
  }

  /** The best matches first. */
  private void pairArms(Node junction) {
    List<Arm> arms = Arm.allAt(junction);
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < arms.size(); i++) {
      for (Arm other : arms.subList(0, i)) {
        Arm one = arms.get(i);
        double turn = heading(one).opposite().angleTo(heading(other));
        pairs.add(
            new Pair(one, other, turn + DOUBLING * doublings(trunks.of(one), trunks.of(other))));
      }
    }
    pairs.sort(Comparator.comparingDouble(Pair::mismatch));
    for (Pair pair : pairs) {
      if (pair.mismatch() < SHARPEST_TURN
          && !opposites.containsKey(pair.one())
          && !opposites.containsKey(pair.other())) {
        opposites.put(pair.one(), pair.other());
        opposites.put(pair.other(), pair.one());
      }
    }
  }

  /** How far two trunks differ in width, if both are long enough to tell. */
  private static double doublings(Trunk one, Trunk other) {
    double ratio = (one.radius() + 0.5) / (other.radius() + 0.5);
    return one.hasHeading() && other.hasHeading()
        ? Math.abs(StrictMath.log(ratio) / StrictMath.log(2))
        : 0;
  }

  private Direction heading(Arm arm) {
    Trunk trunk = trunks.of(arm).first(HEADING);
    List<Point> centres = trunk.centres();
    return trunk.hasHeading()
        ? Direction.between(centres.get(0), centres.get(centres.size() - 1))
        : Direction.between(arm.start().place, arm.reversed().start().place);
  }
}
