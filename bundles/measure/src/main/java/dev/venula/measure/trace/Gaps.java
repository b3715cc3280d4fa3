package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Mends the vessels of one or two pixels' width that turning or scaling a mask breaks up. */
final class Gaps {
  /** From tip to tip, and from a tip to the wall of another vessel. */
  private static final double WIDEST = 12;

  private static final double WIDEST_AT_ROOT = 7;

  /** How far to the side of a tip's heading the other end of a gap may lie. */
  private static final double ASIDE = 5;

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
    List<Node> tips = thinTips(graph);
    List<Gap> gaps = new ArrayList<>();
    for (int i = 0; i < tips.size(); i++) {
      Node one = tips.get(i);
      for (int j = i + 1; j < tips.size() && tips.get(j).place.y() <= one.place.y() + WIDEST; j++) {
        Gap gap = new Gap(one, tips.get(j));
        if (gap.width() <= WIDEST
            && faces(one, gap.other().place)
            && faces(gap.other(), one.place)) {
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

  /** Joins thin tips to the side of the vessel that they stop just short of. */
  static void root(Graph graph, Outline outline) {
    PixelIndex index = new PixelIndex(graph);
    for (Node tip : thinTips(graph)) {
      if (!tip.isTip() || tip.edges.get(0).pixels.size() < HEADING) {
        continue;
      }
      Edge own = tip.edges.get(0);
      Optional<PixelIndex.Place> found =
          index.near(tip.place).stream()
              .filter(place -> place.edge() != own && faces(tip, place.point()))
              .min(Comparator.comparingDouble(place -> place.point().distanceTo(tip.place)));
      if (found.isPresent()) {
        Point root = found.get().point();
        double radius = outline.clearance(root);
        if (root.distanceTo(tip.place) - radius <= WIDEST_AT_ROOT) {
          Node node = new Node(root, radius);
          graph.split(found.get().edge(), found.get().index(), node).forEach(index::add);
          graph.connect(tip, node, List.of(tip.place, root));
        }
      }
    }
  }

  private static List<Node> thinTips(Graph graph) {
    return graph.nodes().stream()
        .filter(node -> node.isTip() && node.radius < THIN_RADIUS)
        .sorted(Comparator.comparingDouble(node -> node.place.y()))
        .toList();
  }

  private static boolean faces(Node tip, Point target) {
    Edge edge = tip.edges.get(0);
    if (edge.pixels.size() < HEADING || tip.place.distanceTo(target) < HEADING - 1) {
      return true;
    }
    Ray way = new Ray(tip.place, Direction.between(edge.pixelFrom(tip, HEADING - 1), tip.place), 0);
    return way.along(target) > 0 && Math.abs(way.aside(target)) < ASIDE;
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
