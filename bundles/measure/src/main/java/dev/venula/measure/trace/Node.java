package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.List;

/** A place where {@link Edge}s end. */
final class Node {
  final Point place;

  /** The radius of the vessel here: within it, the skeleton says little about any one edge. */
  final double radius;

  /** How far from it the junctions lie that were merged into it. */
  final double spread;

  /** A loop is in this list twice. */
  final List<Edge> edges = new ArrayList<>(3);

  Node(Point place, double radius) {
    this(place, radius, 0);
  }

  Node(Point place, double radius, double spread) {
    this.place = place;
    this.radius = radius;
    this.spread = spread;
  }

  boolean isTip() {
    return edges.size() == 1;
  }

  boolean isJunction() {
    return edges.size() > 2;
  }
}
