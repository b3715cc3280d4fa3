package dev.venula.training;

import dev.venula.training.augment.Draws;
import java.util.random.RandomGenerator;

/**
 * Where each pixel of a patch lies in its photo. A position is a term for the column plus a term
 * for the row, which covers every affine map and also waves along either side, at two additions a
 * pixel.
 */
final class Warp {
  /** The elastic waves' usual length in pixels: long beside a vessel's width. */
  private static final double WAVELENGTH = 96;

  /** A patch's centre stays this share of its side from the photo's edge, so little is wasted. */
  private static final double MARGIN = 0.375;

  final float[] columnX;
  final float[] columnY;
  final float[] rowX;
  final float[] rowY;
  private final Recipe.Sampling recipe;
  private final int side;

  Warp(Recipe.Sampling recipe, int side) {
    this.recipe = recipe;
    this.side = side;
    columnX = new float[side];
    columnY = new float[side];
    rowX = new float[side];
    rowY = new float[side];
  }

  /** Draws a new place in a photo. */
  void draw(Example example, RandomGenerator random) {
    int x = example.width() / 2;
    int y = example.height() / 2;
    if (recipe.patch().isPresent()) {
      int pixel = example.anyFieldPixel(random);
      x = inside(pixel % example.width(), example.width());
      y = inside(pixel / example.width(), example.height());
    }
    double angle = Math.toRadians(Draws.offset(random, recipe.rotation()));
    double across = recipe.mirror() && random.nextBoolean() ? -1 : 1;
    double down = recipe.mirror() && random.nextBoolean() ? -1 : 1;
    double cos;
    double sin;
    double slope = 0;
    if (random.nextDouble() < recipe.warp()) {
      cos = Math.cos(angle);
      sin = Math.sin(angle);
      double scale = Draws.factor(random, recipe.scale());
      double stretch = Math.sqrt(Draws.factor(random, recipe.aspect()));
      across *= scale * stretch;
      down *= scale / stretch;
      slope = recipe.elastic();
    } else {
      // Whole quarter turns keep a patch as sharp as the photos that the model will be given.
      double turned = Math.PI / 2 * Math.rint(angle / (Math.PI / 2));
      cos = Math.rint(Math.cos(turned));
      sin = Math.rint(Math.sin(turned));
    }
    line(columnX, columnY, 0, 0, across * cos, across * sin, slope, random);
    line(rowX, rowY, x, y, -down * sin, down * cos, slope, random);
  }

  /** Points a step apart through (x, y), on a line that weaves from side to side. */
  private void line(
      float[] xs,
      float[] ys,
      int x,
      int y,
      double stepX,
      double stepY,
      double slope,
      RandomGenerator random) {
    double frequency = 2 * Math.PI / WAVELENGTH * Draws.factor(random, 2);
    double amplitude = Draws.offset(random, slope) / frequency;
    double phase = Draws.offset(random, Math.PI);
    for (int i = 0; i < side; i++) {
      int along = i - side / 2;
      double aside = amplitude == 0 ? 0 : amplitude * Math.sin(phase + frequency * i);
      xs[i] = (float) (x + along * stepX - aside * stepY);
      ys[i] = (float) (y + along * stepY + aside * stepX);
    }
  }

  private int inside(int position, int length) {
    int margin = Math.min((int) (MARGIN * side), length / 2);
    return Math.max(margin, Math.min(length - margin, position));
  }
}
