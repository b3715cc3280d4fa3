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

  /** Cuts an edge in two at one of its pixels. */
  List<Edge> split(Edge edge, int pixel, Node at) {
    remove(edge);
    return List.of(
        connect(edge.from, at, edge.pixels.subList(0, pixel + 1)),
        connect(at, edge.to, edge.pixels.subList(pixel, edge.pixels.size())));
  }

  /** Shrinks an edge to one node, halfway between its two. */
  Node contract(Edge link) {
    remove(link);
    Node one = link.from;
    Node other = link.to;
    double half = one.place.distanceTo(other.place) / 2;
    Node merged =
        new Node(
            Direction.between(one.place, other.place).from(one.place, half),
            Math.max(one.radius, other.radius),
            Math.max(one.spread, other.spread) + half);
    for (Node node : List.of(one, other)) {
      while (!node.edges.isEmpty()) {
        Edge edge = node.edges.get(0);
        remove(edge);
        connect(
            edge.from == node ? merged : edge.from,
            edge.to == node ? merged : edge.to,
            edge.pixels);
      }
    }
    return merged;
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
