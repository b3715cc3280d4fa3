package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Edges and the nodes that they join, in an order that depends on the mask alone. */
final class Graph {
  private final Set<Edge> edges = new LinkedHashSet<>();

  Edge connect(Node from, Node to, List<Point> pixels) {
    Edge edge = new Edge(from, to, pixels);
    edges.add(edge);
    from.edges.add(edge);
    to.edges.add(edge);
    return edge;
  }

  void remove(Edge edge) {
    edges.remove(edge);
    edge.from.edges.remove(edge);
    edge.to.edges.remove(edge);
  }

  /** A snapshot. */
  List<Edge> edges() {
    return List.copyOf(edges);
  }

  /** A snapshot. */
  Set<Node> nodes() {
    Set<Node> nodes = new LinkedHashSet<>();
    for (Edge edge : edges) {
      nodes.add(edge.from);
      nodes.add(edge.to);
    }
    return nodes;
  }
}
