package dev.venula.synthetic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/** Grows arteries and veins from the optic disc. Lengths are in radii of the field. */
final class VesselTrees {
  private static final double STEP = 0.008;
  private static final double FINEST = 0.0048;
  private static final double AVASCULAR_RADIUS = 0.09;

  /** Where the trunks leave the disc, in degrees from the way to the macula. */
  private static final int[] TRUNK_ANGLES = {72, -72, 138, -138};

  /** A vessel ends where it comes within a cell of this grid of another of its kind. */
  private static final Frame TERRITORY = new Frame(64, 64);

  /** A short straight piece of vessel. */
  record Stroke(double x0, double y0, double x1, double y1, double width, boolean vein) {}

  /** A vessel that has yet to grow. */
  private record Bud(double x, double y, double heading, double width, boolean vein) {}

  private final Eye eye;
  private final Random random;
  private final List<Stroke> strokes = new ArrayList<>();
  private final PriorityQueue<Bud> buds =
      new PriorityQueue<>(Comparator.comparingDouble(Bud::width).reversed());
  private final int[][] owners = new int[2][TERRITORY.width() * TERRITORY.height()];

  private VesselTrees(Eye eye, Random random) {
    this.eye = eye;
    this.random = random;
  }

  static List<Stroke> grow(Eye eye, Random random) {
    VesselTrees trees = new VesselTrees(eye, random);
    for (int degrees : TRUNK_ANGLES) {
      double width = Math.abs(degrees) < 90 ? 0.027 : 0.019;
      trees.plant(degrees * 1.1, width, true);
      trees.plant(degrees * 0.88, 0.78 * width, false);
    }
    for (int vessel = 1; !trees.buds.isEmpty(); vessel++) {
      trees.extend(trees.buds.remove(), vessel);
    }
    return trees.strokes;
  }

  private void plant(double degrees, double width, boolean vein) {
    double heading =
        Math.atan2(eye.foveaY() - eye.discY(), eye.foveaX() - eye.discX())
            + Math.toRadians(degrees + random.nextDouble(-5, 5));
    buds.add(new Bud(eye.discX() + (vein ? 0.012 : -0.012), eye.discY(), heading, width, vein));
  }

  private void extend(Bud bud, int vessel) {
    double x = bud.x();
    double y = bud.y();
    double heading = bud.heading();
    double width = bud.width();
    double bend = 0;
    int side = random.nextBoolean() ? 1 : -1;
    int nextFork = random.nextInt(14, 28);
    for (int step = 0; width > FINEST && isOpen(x, y); step++) {
      if (!claim(x, y, bud.vein(), vessel) && step > 9 && eye.fromDisc(x, y) > 0.3) {
        return;
      }
      bend = 0.8 * bend + 0.03 * random.nextGaussian();
      // Wide vessels follow the flow; fine ones keep their own way and so fill the gaps.
      double pull = step < 4 ? 0 : 0.01 + 6 * width;
      heading += bend + pull * Math.sin(eye.flow(x, y) - heading);
      double nextX = x + STEP * Math.cos(heading);
      double nextY = y + STEP * Math.sin(heading);
      strokes.add(new Stroke(x, y, nextX, nextY, width, bud.vein()));
      x = nextX;
      y = nextY;
      width -= 0.000_048;
      if (step == nextFork) {
        double share = random.nextDouble(0.42, 0.64);
        double angle = side * (1.6 - share);
        buds.add(new Bud(x, y, heading + angle, Math.max(share * width, 0.0058), bud.vein()));
        // Murray's law: the cubes of the two branches add up to the cube of their parent.
        width *= Math.cbrt(1 - share * share * share);
        heading -= 0.15 * angle;
        side = -side;
        nextFork += random.nextInt(15, 34);
      }
    }
  }

  private boolean isOpen(double x, double y) {
    return Frame.norm(x, y) < 1.02 && eye.fromFovea(x, y) > AVASCULAR_RADIUS;
  }

  /** Takes the place for a vessel, unless another of its kind was there first. */
  private boolean claim(double x, double y, boolean vein, int vessel) {
    int[] owner = owners[vein ? 1 : 0];
    int cell = TERRITORY.row(y) * TERRITORY.width() + TERRITORY.column(x);
    if (owner[cell] == 0) {
      owner[cell] = vessel;
    }
    return owner[cell] == vessel;
  }
}
