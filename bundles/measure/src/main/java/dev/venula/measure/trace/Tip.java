package dev.venula.measure.trace;

import dev.venula.api.measure.Point;

/**
 * Where a vessel's centre line ends: at the centre of the cap if it is rounded, and at the edge if
 * it is cut square. Thinning stops at neither.
 *
 * @param squareness the chance that it is square, by its own pixels
 */
record Tip(Point ifRound, Point ifSquare, double squareness) {
  /** How often the two ends of one vessel differ in shape. */
  private static final double UNLIKE = 0.05;

  /** An end that is too thin or too short to have a shape. */
  static Tip at(Point place) {
    return new Tip(place, place, 0.5);
  }

  /** The same end, given what the vessel's other one looks like. */
  Tip oppositeTo(Tip other) {
    double prior = UNLIKE + (1 - 2 * UNLIKE) * other.squareness;
    double square = prior * squareness;
    return new Tip(ifRound, ifSquare, square / (square + (1 - prior) * (1 - squareness)));
  }

  /** In doubt, between the two. */
  Point place() {
    return Direction.between(ifRound, ifSquare)
        .from(ifRound, squareness * ifRound.distanceTo(ifSquare));
  }
}
