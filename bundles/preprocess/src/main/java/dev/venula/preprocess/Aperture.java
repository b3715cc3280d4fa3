package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shape of a field: an ellipse, less whatever lies beyond the frame or a straight cut.
 *
 * @param cuts a point on each cut, facing away from the field
 */
record Aperture(Ellipse rim, List<Edge> cuts) {
  Aperture cutBy(Edge cut) {
    return new Aperture(rim, Stream.concat(cuts.stream(), Stream.of(cut)).toList());
  }

  /** Whether a point lies at least a margin inside. */
  boolean contains(Edge point, double margin) {
    for (Edge cut : cuts) {
      if (cut.distanceTo(point.x(), point.y()) > -margin) {
        return false;
      }
    }
    return rim.distanceTo(point) < -margin;
  }

  /** The pixels whose centres lie inside. */
  Mask mask(int width, int height) {
    byte[] pixels = new byte[width * height];
    for (int row = 0; row < height; row++) {
      double y = row + 0.5;
      double v = (y - rim.y()) / rim.ry();
      double half = rim.rx() * Math.sqrt(Math.max(0, 1 - v * v));
      double left = Math.max(0, rim.x() - half);
      double right = Math.min(width, rim.x() + half);
      for (Edge cut : cuts) {
        // A level cut crosses a row at infinity, on the side that keeps all of it or none.
        double crossing = cut.x() - (y - cut.y()) * cut.ny() / (cut.nx() + 0.0);
        if (cut.nx() >= 0 && crossing < right) {
          right = crossing;
        } else if (cut.nx() < 0 && crossing > left) {
          left = crossing;
        }
      }
      if (left < right) {
        Arrays.fill(
            pixels,
            row * width + (int) Math.round(left),
            row * width + (int) Math.round(right),
            Mask.ON);
      }
    }
    return new Mask(width, height, pixels);
  }
}
