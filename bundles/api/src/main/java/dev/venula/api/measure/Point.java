package dev.venula.api.measure;

/** A place on a photo, in pixels from the centre of its top left pixel. */
public record Point(double x, double y) {
  public double distanceTo(Point other) {
    double across = other.x - x;
    double down = other.y - y;
    return Math.sqrt(across * across + down * down);
  }
}
