package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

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

  static void tidy(Graph graph, Outline outline) {
    Tidying tidying = new Tidying(graph);
    // Spurs go first, or their tips would be bridged too.
    tidying.pruneSpurs();
    Gaps.bridge(graph);
    tidying.joinChains();
    Gaps.root(graph, outline);
    tidying.joinChains();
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
      graph.split(edge, kink, new Node(pixels.get(kink), 1)).forEach(this::splitAtKinks);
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

  /** Thinning splits a crossing into junctions whose discs overlap. The nearest merge first. */
  private void mergeJunctions() {
    PriorityQueue<Edge> links = new PriorityQueue<>(Comparator.comparingDouble(Edge::span));
    graph.edges().stream().filter(Tidying::isInsideJunction).forEach(links::add);
    while (!links.isEmpty()) {
      Edge link = links.remove();
      if (!link.isRemoved() && isInsideJunction(link)) {
        graph.contract(link).edges.stream().filter(Tidying::isInsideJunction).forEach(links::add);
      }
    }
    joinChains();
  }

  /** Spread counts against a merger, or the crowded optic disc would collapse into one point. */
  private static boolean isInsideJunction(Edge edge) {
    Node from = edge.from;
    Node to = edge.to;
    return from != to
        && from.isJunction()
        && to.isJunction()
        && edge.span() + 2 * (from.spread + to.spread) < from.radius + to.radius + SHORTEST;
  }
}
