package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Mends the vessels of one or two pixels' width that turning or scaling a mask breaks up. */
final class Gaps {
  private static final double WIDEST = 8;
  private static final double THIN_RADIUS = 1.3;

  /** How many pixels show which way a tip points. */
  private static final int HEADING = 5;

  private record Gap(Node one, Node other) {
    double width() {
      return one.place.distanceTo(other.place);
    }
  }

  private Gaps() {}

  /** Joins thin tips that face each other, the nearest first. */
  static void bridge(Graph graph) {
    List<Node> tips =
        graph.nodes().stream()
            .filter(node -> node.isTip() && node.radius < THIN_RADIUS)
            .sorted(Comparator.comparingDouble(node -> node.place.y()))
            .toList();
    List<Gap> gaps = new ArrayList<>();
    for (int i = 0; i < tips.size(); i++) {
      Node one = tips.get(i);
      for (int j = i + 1; j < tips.size() && tips.get(j).place.y() <= one.place.y() + WIDEST; j++) {
        Gap gap = new Gap(one, tips.get(j));
        if (gap.width() <= WIDEST && faces(one, gap.other()) && faces(gap.other(), one)) {
          gaps.add(gap);
        }
      }
    }
    gaps.sort(Comparator.comparingDouble(Gap::width));
    for (Gap gap : gaps) {
      if (gap.one().isTip() && gap.other().isTip() && !joined(gap.one(), gap.other())) {
        graph.connect(gap.one(), gap.other(), List.of(gap.one().place, gap.other().place));
      }
    }
  }

  private static boolean faces(Node tip, Node other) {
    List<Point> pixels = tip.edges.get(0).pixelsFrom(tip);
    return pixels.size() < HEADING
        || tip.place.distanceTo(other.place) < HEADING - 1
        || Direction.between(pixels.get(HEADING - 1), tip.place)
                .angleTo(Direction.between(tip.place, other.place))
            < Math.PI * 0.4;
  }

  /** Whether one vessel runs between two tips, so that a bridge would close a ring. */
  private static boolean joined(Node tip, Node other) {
    Edge edge = tip.edges.get(0);
    Node node = edge.otherEnd(tip);
    while (node.edges.size() == 2) {
      edge = node.edges.get(node.edges.get(0) == edge ? 1 : 0);
      node = edge.otherEnd(node);
    }
    return node == other;
  }
}
