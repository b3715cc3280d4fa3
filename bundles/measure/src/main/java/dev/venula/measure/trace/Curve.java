package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A line through two or more points. */
final class Curve {
  private final double[] xs;
  private final double[] ys;

  private Curve(double[] xs, double[] ys) {
    this.xs = xs;
    this.ys = ys;
  }

  static Curve through(List<Point> points) {
    Curve curve = new Curve(new double[points.size()], new double[points.size()]);
    for (int i = 0; i < points.size(); i++) {
      curve.xs[i] = points.get(i).x();
      curve.ys[i] = points.get(i).y();
    }
    return curve;
  }

  int size() {
    return xs.length;
  }

  Point point(int i) {
    return new Point(xs[i], ys[i]);
  }

  List<Point> points() {
    List<Point> points = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      points.add(point(i));
    }
    return points;
  }

  double length() {
    double length = 0;
    for (int i = 1; i < size(); i++) {
      length += point(i - 1).distanceTo(point(i));
    }
    return length;
  }

  /** At each of a range of points, the angle between the chords over some steps to either side. */
  double[] turns(int from, int to, int steps) {
    return IntStream.range(from, to)
        .mapToDouble(
            i ->
                Direction.between(point(i - steps), point(i))
                    .angleTo(Direction.between(point(i), point(i + steps))))
        .toArray();
  }

  /** The same line through points that are evenly spaced, as near to {@code spacing} as fits. */
  Curve resampled(double spacing) {
    double length = length();
    int steps = Math.max(1, (int) Math.round(length / spacing));
    Curve even = new Curve(new double[steps + 1], new double[steps + 1]);
    int piece = 0;
    double pieceStart = 0;
    double pieceLength = point(0).distanceTo(point(1));
    for (int i = 0; i < steps; i++) {
      double wanted = length * i / steps;
      while (pieceStart + pieceLength < wanted && piece < size() - 2) {
        pieceStart += pieceLength;
        piece++;
        pieceLength = point(piece).distanceTo(point(piece + 1));
      }
      double share = pieceLength > 0 ? (wanted - pieceStart) / pieceLength : 0;
      even.xs[i] = xs[piece] + share * (xs[piece + 1] - xs[piece]);
      even.ys[i] = ys[piece] + share * (ys[piece + 1] - ys[piece]);
    }
    even.xs[steps] = xs[size() - 1];
    even.ys[steps] = ys[size() - 1];
    return even;
  }

  /**
   * Smooths with a Gaussian of {@code sigma} points and leaves the ends in place. A blur alone
   * would cut every bend short, so what it takes away is blurred in turn and given back (Tukey's
   * twicing).
   */
  Curve smoothed(double sigma) {
    double[] kernel = gaussian(sigma, Math.min((int) Math.ceil(3 * sigma), size() - 1));
    return new Curve(twice(xs, kernel), twice(ys, kernel));
  }

  private static double[] twice(double[] values, double[] kernel) {
    double[] sharpened = blur(values, kernel);
    for (int i = 0; i < values.length; i++) {
      sharpened[i] = 2 * values[i] - sharpened[i];
    }
    return blur(sharpened, kernel);
  }

  private static double[] blur(double[] values, double[] kernel) {
    int radius = kernel.length / 2;
    int last = values.length - 1;
    // Mirrored through each end point, the line runs straight on.
    double[] padded = new double[values.length + 2 * radius];
    System.arraycopy(values, 0, padded, radius, values.length);
    for (int i = 1; i <= radius; i++) {
      padded[radius - i] = 2 * values[0] - values[i];
      padded[radius + last + i] = 2 * values[last] - values[last - i];
    }
    double[] blurred = values.clone();
    for (int i = 1; i < last; i++) {
      double sum = 0;
      for (int tap = 0; tap < kernel.length; tap++) {
        sum += kernel[tap] * padded[i + tap];
      }
      blurred[i] = sum;
    }
    return blurred;
  }

  private static double[] gaussian(double sigma, int radius) {
    double[] kernel = new double[2 * radius + 1];
    double total = 0;
    for (int i = -radius; i <= radius; i++) {
      kernel[radius + i] = StrictMath.exp(-0.5 * i * i / (sigma * sigma));
      total += kernel[radius + i];
    }
    for (int i = 0; i < kernel.length; i++) {
      kernel[i] /= total;
    }
    return kernel;
  }
}
