package dev.venula.preprocess;

import dev.venula.api.image.Photo;

/**
 * A point on a boundary, in a photo's pixels with (0, 0) at the outer corner of the first.
 *
 * @param nx with {@code ny}, the unit normal
 */
record Edge(double x, double y, double nx, double ny) {
  /** The cosine of 20°. */
  private static final double ALIGNED = 0.94;

  /** A point whose normal is along a vector of any length. */
  static Edge along(double x, double y, double dx, double dy) {
    double length = Math.sqrt(dx * dx + dy * dy);
    return new Edge(x, y, dx / length, dy / length);
  }

  /** Whether both boundaries run the same way, whichever side is the brighter. */
  boolean isAlignedWith(Edge other) {
    return Math.abs(nx * other.nx + ny * other.ny) > ALIGNED;
  }

  /** How far a point lies along the normal. */
  double distanceTo(double px, double py) {
    return (px - x) * nx + (py - y) * ny;
  }

  Edge moved(double distance) {
    return new Edge(x + distance * nx, y + distance * ny, nx, ny);
  }

  /** The point at a distance along the tangent. */
  Edge slid(double distance) {
    return new Edge(x - distance * ny, y + distance * nx, nx, ny);
  }

  boolean isIn(Photo photo) {
    return x >= 0 && y >= 0 && x < photo.width() && y < photo.height();
  }
}
