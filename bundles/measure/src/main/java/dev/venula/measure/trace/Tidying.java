package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Rids a skeleton's graph of what comes from the pixel grid rather than from the vessels. */
final class Tidying {
  /** The least that a branch must stand out from its parent, and the shortest vessel. */
  private static final double SHORTEST = 4;

  /** A kink turns by more than a right angle between two chords of this many pixels. */
  private static final int KINK_ARM = 12;

  private static final double KINK_COSINE = StrictMath.cos(Math.toRadians(95));

  private final Graph graph;

  private Tidying(Graph graph) {
    this.graph = graph;
  }

  static void tidy(Graph graph) {
    Tidying tidying = new Tidying(graph);
    Gaps.bridge(graph);
    tidying.joinChains();
    tidying.pruneSpurs();
    tidying.mergeJunctions();
    tidying.pruneSpurs();
    graph.edges().stream().filter(Tidying::isSpeck).forEach(graph::remove);
    graph.edges().forEach(tidying::splitAtKinks);
  }

  /** No vessel doubles back at a point: those are two branches whose parent is missing. */
  private void splitAtKinks(Edge edge) {
    List<Point> pixels = edge.pixels;
    int kink = 0;
    double sharpest = KINK_COSINE;
    for (int i = KINK_ARM; i < pixels.size() - KINK_ARM; i++) {
      Direction in = Direction.between(pixels.get(i - KINK_ARM), pixels.get(i));
      double alignment = in.dot(Direction.between(pixels.get(i), pixels.get(i + KINK_ARM)));
      if (alignment < sharpest) {
        sharpest = alignment;
        kink = i;
      }
    }
    if (kink > 0) {
      Node corner = new Node(pixels.get(kink), 1);
      graph.remove(edge);
      splitAtKinks(graph.connect(edge.from, corner, pixels.subList(0, kink + 1)));
      splitAtKinks(graph.connect(corner, edge.to, pixels.subList(kink, pixels.size())));
    }
  }

  /** Makes one edge of two that meet with no third. */
  private void joinChains() {
    for (Node node : graph.nodes()) {
      if (node.edges.size() == 2 && node.edges.get(0) != node.edges.get(1)) {
        Edge first = node.edges.get(0);
        Edge second = node.edges.get(1);
        List<Point> pixels = first.pixelsFrom(first.otherEnd(node));
        pixels.addAll(second.pixelsFrom(node));
        graph.remove(first);
        graph.remove(second);
        graph.connect(first.otherEnd(node), second.otherEnd(node), pixels);
      }
    }
  }

  private void pruneSpurs() {
    graph.edges().stream().filter(Tidying::isSpur).toList().forEach(graph::remove);
    joinChains();
  }

  /** A bump in a vessel's wall, a corner of its end, or a loop around a pinhole. */
  private static boolean isSpur(Edge edge) {
    if (edge.from == edge.to) {
      return edge.span() < 2 * Math.PI * (edge.from.radius + 2);
    }
    Node tip = edge.from.isTip() ? edge.from : edge.to;
    Node root = edge.otherEnd(tip);
    return tip.isTip()
        && root.isJunction()
        && edge.span() + tip.radius - root.radius < Math.max(SHORTEST, root.radius);
  }

  private static boolean isSpeck(Edge edge) {
    return edge.from.isTip() && edge.to.isTip() && edge.span() < SHORTEST;
  }

  /** Thinning splits a crossing into junctions whose discs overlap. */
  private void mergeJunctions() {
    for (Node seed : graph.nodes()) {
      List<Node> cluster = new ArrayList<>(List.of(seed));
      Set<Edge> inner = new LinkedHashSet<>();
      Set<Node> seen = new LinkedHashSet<>(cluster);
      for (int i = 0; i < cluster.size(); i++) {
        for (Edge edge : cluster.get(i).edges) {
          Node other = edge.otherEnd(cluster.get(i));
          if (isInsideJunction(edge) && inner.add(edge) && seen.add(other)) {
            cluster.add(other);
          }
        }
      }
      if (cluster.size() > 1) {
        inner.forEach(graph::remove);
        replace(seen, centreOf(cluster));
      }
    }
    joinChains();
  }

  private static boolean isInsideJunction(Edge edge) {
    return edge.from.isJunction()
        && edge.to.isJunction()
        && edge.span() < edge.from.radius + edge.to.radius + SHORTEST;
  }

  private static Node centreOf(List<Node> cluster) {
    double x = 0;
    double y = 0;
    double radius = 0;
    for (Node node : cluster) {
      x += node.place.x();
      y += node.place.y();
      radius = Math.max(radius, node.radius);
    }
    return new Node(new Point(x / cluster.size(), y / cluster.size()), radius);
  }

  private void replace(Set<Node> cluster, Node centre) {
    for (Node node : cluster) {
      while (!node.edges.isEmpty()) {
        Edge edge = node.edges.get(0);
        graph.remove(edge);
        graph.connect(
            cluster.contains(edge.from) ? centre : edge.from,
            cluster.contains(edge.to) ? centre : edge.to,
            edge.pixels);
      }
    }
  }
}
