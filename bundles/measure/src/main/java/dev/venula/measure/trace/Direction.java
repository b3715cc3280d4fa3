package dev.venula.measure.trace;

import dev.venula.api.measure.Point;

/** A unit vector. */
record Direction(double x, double y) {
  /** From one point to another; to the right if they coincide. */
  static Direction between(Point from, Point to) {
    double distance = from.distanceTo(to);
    return distance == 0
        ? new Direction(1, 0)
        : new Direction((to.x() - from.x()) / distance, (to.y() - from.y()) / distance);
  }

  Direction across() {
    return new Direction(-y, x);
  }

  Direction opposite() {
    return new Direction(-x, -y);
  }

  Point from(Point start, double distance) {
    return new Point(start.x() + distance * x, start.y() + distance * y);
  }

  Direction turned(double radians) {
    double cos = StrictMath.cos(radians);
    double sin = StrictMath.sin(radians);
    return new Direction(x * cos - y * sin, x * sin + y * cos);
  }

  /** The cosine of the angle between the two. */
  double dot(Direction other) {
    return x * other.x + y * other.y;
  }

  /** In radians, from -π to π. */
  double turnTo(Direction other) {
    return StrictMath.atan2(x * other.y - y * other.x, dot(other));
  }

  double angleTo(Direction other) {
    return Math.abs(turnTo(other));
  }
}
