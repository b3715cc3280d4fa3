package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import java.util.List;
import java.util.function.ToIntFunction;

/** Red, green and blue from 0 to 255. */
record Colour(int red, int green, int blue) {
  static final Colour BLACK = new Colour(0, 0, 0);
  static final Colour WHITE = new Colour(255, 255, 255);

  /** The colour under a point, or at the nearest place in the photo. */
  static Colour at(Photo photo, Edge point) {
    int x = Math.max(0, Math.min(photo.width() - 1, (int) point.x()));
    int y = Math.max(0, Math.min(photo.height() - 1, (int) point.y()));
    int at = 3 * (y * photo.width() + x);
    byte[] rgb = photo.rgb();
    return new Colour(rgb[at] & 255, rgb[at + 1] & 255, rgb[at + 2] & 255);
  }

  /** The colours at a distance along some points' normals. */
  static List<Colour> beside(Photo photo, List<Edge> points, double distance) {
    return points.stream().map(point -> at(photo, point.moved(distance))).toList();
  }

  /** The median of each channel. */
  static Colour median(List<Colour> colours) {
    return new Colour(
        median(colours, Colour::red),
        median(colours, Colour::green),
        median(colours, Colour::blue));
  }

  static int median(List<Colour> colours, ToIntFunction<Colour> measure) {
    return colours.stream().mapToInt(measure).sorted().toArray()[colours.size() / 2];
  }

  /** The sum of the channels' differences. */
  int distanceTo(Colour other) {
    return Math.abs(red - other.red) + Math.abs(green - other.green) + Math.abs(blue - other.blue);
  }
}
