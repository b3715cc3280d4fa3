package dev.venula.synthetic;

import java.util.Random;

/** The landmarks of one eye, in radii of the field from its centre. */
record Eye(double discX, double discY, double foveaX, double foveaY) {
  static final double DISC_RADIUS = 0.125;

  /** A left or right eye in a photo centred near the macula. */
  static Eye random(Random random) {
    double side = random.nextBoolean() ? 1 : -1;
    double discX = side * random.nextDouble(0.45, 0.6);
    double discY = random.nextDouble(-0.1, 0.02);
    return new Eye(discX, discY, discX - side * 0.64, discY + 0.06);
  }

  double fromDisc(double x, double y) {
    return Frame.norm(x - discX, y - discY);
  }

  double fromFovea(double x, double y) {
    return Frame.norm(x - foveaX, y - foveaY);
  }

  /** The heading that vessels tend to take: out of the disc, and in arcs around the macula. */
  double flow(double x, double y) {
    double source = 1 / (Math.pow(fromDisc(x, y), 2) + 1e-4);
    double sink = 0.58 / (Math.pow(fromFovea(x, y), 2) + 0.12);
    return Math.atan2(
        (y - discY) * source - (y - foveaY) * sink, (x - discX) * source - (x - foveaX) * sink);
  }
}
