package dev.venula.preprocess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An upright ellipse, by its centre and radii: a camera's round aperture, perhaps squashed. */
record Ellipse(double x, double y, double rx, double ry) {
  /** The least-squares circle or ellipse through some points, if there is one. */
  static Optional<Ellipse> fit(List<Edge> points, boolean round) {
    // Solves u² + v² + a + bu + cv + dv² = 0, about the first point to keep the sums small.
    int unknowns = round ? 3 : 4;
    if (points.size() < unknowns) {
      return Optional.empty();
    }
    Edge origin = points.get(0);
    double[][] system = new double[unknowns][unknowns + 1];
    for (Edge point : points) {
      double u = point.x() - origin.x();
      double v = point.y() - origin.y();
      double[] terms = {1, u, v, v * v};
      for (int row = 0; row < unknowns; row++) {
        for (int column = 0; column < unknowns; column++) {
          system[row][column] += terms[row] * terms[column];
        }
        system[row][unknowns] -= terms[row] * (u * u + v * v);
      }
    }
    double[] solution = solve(system);
    double squash = round ? 1 : 1 + solution[3];
    double u = -solution[1] / 2;
    double v = -solution[2] / (2 * squash);
    double rx = Math.sqrt(u * u + squash * v * v - solution[0]);
    double ry = rx / Math.sqrt(squash);
    return Double.isFinite(rx + ry) && rx > 0
        ? Optional.of(new Ellipse(origin.x() + u, origin.y() + v, rx, ry))
        : Optional.empty();
  }

  /** Gauss-Jordan elimination, which normal equations allow without pivoting. */
  private static double[] solve(double[][] system) {
    int size = system.length;
    for (int pivot = 0; pivot < size; pivot++) {
      for (int row = 0; row < size; row++) {
        double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
        for (int column = pivot; column <= size; column++) {
          system[row][column] -= factor * system[pivot][column];
        }
      }
    }
    double[] solution = new double[size];
    for (int row = 0; row < size; row++) {
      solution[row] = system[row][size] / system[row][row];
    }
    return solution;
  }

  double radius() {
    return Math.sqrt(rx * ry);
  }

  /** The longer axis over the shorter. */
  double elongation() {
    return Math.max(rx / ry, ry / rx);
  }

  /** Roughly how far a point lies outside the outline; negative inside. */
  double distanceTo(Edge point) {
    double u = (point.x() - x) / rx;
    double v = (point.y() - y) / ry;
    return (Math.sqrt(u * u + v * v) - 1) * radius();
  }

  /** The same point, with this ellipse's outward normal. */
  Edge facingOut(double px, double py) {
    return Edge.along(px, py, (px - x) / (rx * rx), (py - y) / (ry * ry));
  }

  /** Points all round the outline, facing out. */
  List<Edge> outline(int count) {
    List<Edge> outline = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      double angle = 2 * Math.PI * i / count;
      outline.add(facingOut(x + rx * Math.cos(angle), y + ry * Math.sin(angle)));
    }
    return outline;
  }
}
