package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A chain of skeleton pixels from one {@link Node} to another. */
final class Edge {
  final Node from;
  final Node to;

  /** Two or more, the ends included. */
  final List<Point> pixels;

  Edge(Node from, Node to, List<Point> pixels) {
    this.from = from;
    this.to = to;
    this.pixels = pixels;
  }

  Node otherEnd(Node end) {
    return end == from ? to : from;
  }

  boolean isRemoved() {
    return !from.edges.contains(this);
  }

  /** The pixel that is some steps from one of the ends. */
  Point pixelFrom(Node end, int steps) {
    return pixels.get(end == from ? steps : pixels.size() - 1 - steps);
  }

  /** A new list of the pixels, starting from one of the ends. */
  List<Point> pixelsFrom(Node end) {
    List<Point> ordered = new ArrayList<>(pixels);
    if (end != from) {
      Collections.reverse(ordered);
    }
    return ordered;
  }

  /** A rough length, by chords that are long enough to ignore the grid's stairs. */
  double span() {
    double span = 0;
    for (int i = 0; i < pixels.size() - 1; i += 4) {
      span += pixels.get(i).distanceTo(pixels.get(Math.min(i + 4, pixels.size() - 1)));
    }
    return span;
  }
}
