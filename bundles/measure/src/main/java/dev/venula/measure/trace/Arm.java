package dev.venula.measure.trace;

import java.util.List;
import java.util.stream.Stream;

/** An edge as seen from one of its ends. */
record Arm(Edge edge, boolean forwards) {
  /** A loop gives two. */
  static List<Arm> allAt(Node node) {
    return node.edges.stream()
        .distinct()
        .flatMap(edge -> Stream.of(new Arm(edge, true), new Arm(edge, false)))
        .filter(arm -> arm.start() == node)
        .toList();
  }

  Node start() {
    return forwards ? edge.from : edge.to;
  }

  Arm reversed() {
    return new Arm(edge, !forwards);
  }
}
