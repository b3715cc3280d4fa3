package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.Arrays;
import java.util.List;

/**
 * The least-squares parabola through some points of a line.
 *
 * @param wayOut how it goes on past the first point
 * @param scatter the root mean square of the points' distances from it
 */
record Parabola(Ray wayOut, double scatter) {
  /** In points. */
  static final int LONGEST = 48;

  /** A shorter one would follow the pixel grid's stairs. */
  private static final int SHORTEST = 14;

  /** The scatter that those stairs cause. */
  private static final double GRID_NOISE = 0.15;

  /** The way out of the longest one that fits: short in a tight bend, and steady elsewhere. */
  static Ray wayOutOf(List<Point> line) {
    Parabola parabola = through(line);
    return parabola.scatter <= GRID_NOISE || line.size() <= SHORTEST
        ? parabola.wayOut
        : wayOutOf(line.subList(0, line.size() * 3 / 4));
  }

  /** Fits y = offset + slope·x + bow·x², with x along the chord and 0 at the first point. */
  private static Parabola through(List<Point> points) {
    Point first = points.get(0);
    Ray chord = new Ray(first, Direction.between(points.get(points.size() - 1), first), 0);
    double[] x = points.stream().mapToDouble(chord::along).toArray();
    double[] y = points.stream().mapToDouble(chord::aside).toArray();
    double[] squares = Arrays.stream(x).map(it -> it * it).toArray();
    // The constants keep the fit defined, and straight, where the points all but coincide.
    double xx = covariance(x, x) + 1e-6;
    double ss = covariance(squares, squares) + 1;
    double xs = covariance(x, squares);
    double xy = covariance(x, y);
    double sy = covariance(squares, y);
    double slope = (xy * ss - sy * xs) / (xx * ss - xs * xs);
    double bow = (sy * xx - xy * xs) / (xx * ss - xs * xs);
    double offset = mean(y) - slope * mean(x) - bow * mean(squares);
    return new Parabola(
        new Ray(
            chord.at(0, offset),
            chord.heading().turned(StrictMath.atan(slope)),
            2 * bow / StrictMath.pow(1 + slope * slope, 1.5)),
        Math.sqrt(Math.max(0, covariance(y, y) - slope * xy - bow * sy)));
  }

  private static double covariance(double[] one, double[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum / one.length - mean(one) * mean(other);
  }

  private static double mean(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum / values.length;
  }
}
