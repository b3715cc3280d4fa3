package dev.venula.synthetic;

import dev.venula.api.image.Mask;
import dev.venula.synthetic.VesselTrees.Stroke;

/** The vessels on the pixel grid: where they are, and how much light they take. */
final class VesselLayer {
  /** In pixels: a vessel is left out below the first, and widened to the second to stay whole. */
  private static final double FINEST_VISIBLE = 0.45;

  private static final double FINEST_DRAWN = 1.3;

  private final Frame frame;
  private final byte[] inside;
  private final float[] absorbed;

  VesselLayer(Frame frame) {
    this.frame = frame;
    inside = new byte[frame.width() * frame.height()];
    absorbed = new float[inside.length];
  }

  void draw(Stroke stroke) {
    double pixel = 1 / frame.scale();
    if (stroke.width() < FINEST_VISIBLE * pixel) {
      return;
    }
    double radius = Math.max(stroke.width(), FINEST_DRAWN * pixel) / 2;
    double blur = Math.max(0.8 * pixel, 0.7 * radius);
    double depth = (stroke.vein() ? 1 : 0.75) * Math.min(0.45, 0.16 + 14 * stroke.width());
    double reach = radius + blur + Frame.norm(stroke.x1() - stroke.x0(), stroke.y1() - stroke.y0());
    for (int row = frame.row(stroke.y0() - reach); row <= frame.row(stroke.y0() + reach); row++) {
      int last = frame.column(stroke.x0() + reach);
      for (int column = frame.column(stroke.x0() - reach); column <= last; column++) {
        double distance = distance(stroke, frame.x(column), frame.y(row));
        int at = row * frame.width() + column;
        double cover = Retina.fade(distance, radius - blur, radius + blur);
        absorbed[at] = Math.max(absorbed[at], (float) (depth * cover));
        if (distance <= radius && frame.inField(column, row)) {
          inside[at] = Mask.ON;
        }
      }
    }
  }

  /** The share of green light that vessels take at a pixel. */
  double absorbed(int pixel) {
    return absorbed[pixel];
  }

  Mask mask() {
    return new Mask(frame.width(), frame.height(), inside);
  }

  private static double distance(Stroke stroke, double x, double y) {
    double alongX = stroke.x1() - stroke.x0();
    double alongY = stroke.y1() - stroke.y0();
    double toX = x - stroke.x0();
    double toY = y - stroke.y0();
    double share = (toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY);
    share = Math.max(0, Math.min(1, share));
    return Frame.norm(toX - share * alongX, toY - share * alongY);
  }
}
