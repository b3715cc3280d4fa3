package dev.venula.measure.trace;

import dev.venula.api.measure.Point;

/**
 * The way on from the end of a line.
 *
 * @param bend the curvature, positive towards {@link Direction#across}
 */
record Ray(Point start, Direction heading, double bend) {
  /** The same arc, from some distance further on. */
  Ray advanced(double distance) {
    Point reached = heading.turned(bend * distance / 2).from(start, distance);
    return new Ray(reached, heading.turned(bend * distance), bend);
  }

  /** The point at a distance along the tangent and to its side. */
  Point at(double along, double aside) {
    return heading.across().from(heading.from(start, along), aside);
  }

  /** How far ahead a point lies, along the tangent. */
  double along(Point point) {
    return (point.x() - start.x()) * heading.x() + (point.y() - start.y()) * heading.y();
  }

  /** How far to the side of the tangent a point lies. */
  double aside(Point point) {
    return (point.y() - start.y()) * heading.x() - (point.x() - start.x()) * heading.y();
  }
}
