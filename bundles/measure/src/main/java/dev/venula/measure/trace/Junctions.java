package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.List;

/**
 * Finds where vessels' centre lines meet. Thinning puts a fork where the vessels part, which for a
 * narrow one is some widths further on.
 */
final class Junctions {
  /** The length of an arm that shows its direction, besides one diameter of the junction. */
  private static final double ARM = 24;

  /** The weight of the skeleton's own place, against 1 for a long arm. */
  private static final double ANCHOR = 0.01;

  /** How far a junction may move, in its radii. */
  private static final double FURTHEST = 3;

  private Junctions() {}

  /** The point in the mask that is nearest to the lines of some arms, which start at the node. */
  static Point meeting(Node node, List<Trunk> arms, Outline outline) {
    // The normal equations of least squares, for the move from the node.
    double xx = ANCHOR;
    double xy = 0;
    double yy = ANCHOR;
    double x = 0;
    double y = 0;
    int wanted = (int) ((ARM + 2 * node.radius) / Trunk.SPACING);
    for (Trunk arm : arms.stream().filter(Trunk::hasHeading).toList()) {
      List<Point> centres = arm.first(wanted).centres();
      Ray line = lineThrough(centres);
      double share = (double) centres.size() / wanted;
      Direction across = line.heading().across();
      double weightX = share * share * across.x();
      double weightY = share * share * across.y();
      xx += weightX * across.x();
      xy += weightX * across.y();
      yy += weightY * across.y();
      x -= weightX * line.aside(node.place);
      y -= weightY * line.aside(node.place);
    }
    double determinant = xx * yy - xy * xy;
    Point best =
        new Point(
            node.place.x() + (yy * x - xy * y) / determinant,
            node.place.y() + (xx * y - xy * x) / determinant);
    Direction towards = Direction.between(node.place, best);
    double room =
        Math.min(FURTHEST * node.radius, outline.reach(node.place, towards) - node.radius / 2);
    return towards.from(node.place, Math.max(0, Math.min(room, node.place.distanceTo(best))));
  }

  /** Through the mean of each half of the points. */
  private static Ray lineThrough(List<Point> points) {
    Point near = mean(points.subList(0, points.size() / 2));
    Point far = mean(points.subList(points.size() / 2, points.size()));
    return new Ray(near, Direction.between(far, near), 0);
  }

  private static Point mean(List<Point> points) {
    return new Point(
        points.stream().mapToDouble(Point::x).sum() / points.size(),
        points.stream().mapToDouble(Point::y).sum() / points.size());
  }
}
