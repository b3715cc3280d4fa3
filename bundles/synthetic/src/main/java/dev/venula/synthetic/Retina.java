package dev.venula.synthetic;

import dev.venula.api.image.Photo;
import java.util.Random;
import java.util.SplittableRandom;

/** The colours of a fundus: tissue, optic disc and macula, under a camera's light and noise. */
final class Retina {
  private static final double[] DISC = {252, 205, 125};
  private static final double[] CUP = {255, 236, 180};

  /** How much of each colour blood takes, relative to green. */
  private static final double[] BLOOD = {0.45, 1, 0.95};

  private static final int LATTICE = 64;

  private final Eye eye;
  private final double[] tissue;
  private final double[] lattice;
  private final SplittableRandom noise;

  Retina(Eye eye, Random random) {
    this.eye = eye;
    double red = random.nextDouble(185, 220);
    tissue = new double[] {red, red * random.nextDouble(0.42, 0.5), random.nextDouble(30, 50)};
    lattice = random.doubles(LATTICE * LATTICE, -1, 1).toArray();
    noise = new SplittableRandom(random.nextLong());
  }

  Photo photograph(Frame frame, VesselLayer vessels) {
    byte[] rgb = new byte[frame.width() * frame.height() * 3];
    for (int row = 0, pixel = 0; row < frame.height(); row++) {
      for (int column = 0; column < frame.width(); column++, pixel++) {
        if (frame.inField(column, row)) {
          paint(frame.x(column), frame.y(row), vessels.absorbed(pixel), rgb, 3 * pixel);
        }
      }
    }
    return Photo.ofRgb(frame.width(), frame.height(), rgb);
  }

  private void paint(double x, double y, double absorbed, byte[] rgb, int at) {
    double fromDisc = eye.fromDisc(x, y) / Eye.DISC_RADIUS;
    double disc = 0.8 * fade(fromDisc, 0.75, 1.2) + 0.12 * fade(fromDisc, 0.5, 4);
    double cup = fade(fromDisc, 0.1, 0.65);
    double fromFovea = eye.fromFovea(x, y);
    double macula = 1 - 0.2 * fade(fromFovea, 0, 0.32) - 0.14 * fade(fromFovea, 0, 0.09);
    double vignette = 1 - 0.38 * (x * x + y * y);
    double texture = 1 + 0.04 * mottle(x, y, 4) + 0.018 * mottle(y, x, 17);
    double light = macula * vignette * texture * (1 + 0.014 * mottle(x + y, x - y, 45));
    for (int channel = 0; channel < 3; channel++) {
      double colour = mix(mix(tissue[channel], DISC[channel], disc), CUP[channel], cup);
      double value = colour * light * (1 - absorbed * BLOOD[channel]) + noise.nextDouble(-2, 2);
      rgb[at + channel] = (byte) Math.max(0, Math.min(255, Math.round(value)));
    }
  }

  /** Smooth noise from -1 to 1, with {@code frequency} bumps in a radius of the field. */
  private double mottle(double x, double y, double frequency) {
    double across = (x + 2) * frequency;
    double down = (y + 2) * frequency;
    int column = (int) across;
    int row = (int) down;
    double right = 1 - fade(across, column, column + 1);
    return mix(
        mix(knot(column, row), knot(column + 1, row), right),
        mix(knot(column, row + 1), knot(column + 1, row + 1), right),
        1 - fade(down, row, row + 1));
  }

  private double knot(int column, int row) {
    return lattice[row % LATTICE * LATTICE + column % LATTICE];
  }

  /** Falls smoothly from 1 at {@code from} to 0 at {@code to}. */
  static double fade(double value, double from, double to) {
    double rest = Math.max(0, Math.min(1, (to - value) / (to - from)));
    return rest * rest * (3 - 2 * rest);
  }

  private static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }
}
