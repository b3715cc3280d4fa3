package dev.venula.measure;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Point;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** Masks drawn by Java 2D around the origin, and then turned. */
final class Drawing {
  private static final int SIDE = 560;

  private Drawing() {}

  /** A line through the points of a function from 0 to 1. */
  static List<Point> curve(DoubleFunction<Point> function) {
    return IntStream.rangeClosed(0, 400).mapToObj(i -> function.apply(i / 400.0)).toList();
  }

  static List<Point> ray(double degrees, double length) {
    double angle = Math.toRadians(degrees);
    return List.of(new Point(0, 0), new Point(length * Math.cos(angle), length * Math.sin(angle)));
  }

  static double length(List<Point> line) {
    return IntStream.range(1, line.size())
        .mapToDouble(i -> line.get(i - 1).distanceTo(line.get(i)))
        .sum();
  }

  /** Lines of one width, with ends of a {@link BasicStroke} style. */
  static Mask of(List<List<Point>> lines, float width, int cap, double degrees) {
    Path2D path = new Path2D.Double();
    for (List<Point> line : lines) {
      path.moveTo(line.get(0).x(), line.get(0).y());
      // A first step of no length would give a square end a round joint.
      line.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
    }
    return filled(
        new BasicStroke(width, cap, BasicStroke.JOIN_ROUND).createStrokedShape(path), degrees);
  }

  static Mask filled(Shape shape, double degrees) {
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.translate(SIDE / 2.0 + 0.2, SIDE / 2.0 + 0.37);
    pen.rotate(Math.toRadians(degrees));
    pen.fill(shape);
    return maskOf(image);
  }

  /** Turns a mask by its nearest pixels, onto a larger canvas. */
  static Mask turned(Mask mask, double degrees) {
    BufferedImage source =
        new BufferedImage(mask.width(), mask.height(), BufferedImage.TYPE_BYTE_GRAY);
    source.getRaster().setDataElements(0, 0, mask.width(), mask.height(), mask.pixels());
    int side = (int) Math.hypot(mask.width(), mask.height());
    AffineTransform turn = AffineTransform.getTranslateInstance(side / 2.0, side / 2.0);
    turn.rotate(Math.toRadians(degrees));
    turn.translate(-mask.width() / 2.0, -mask.height() / 2.0);
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_GRAY);
    image.createGraphics().drawImage(source, turn, null);
    return maskOf(image);
  }

  static Mask maskOf(BufferedImage grey) {
    byte[] pixels = ((DataBufferByte) grey.getRaster().getDataBuffer()).getData();
    return new Mask(grey.getWidth(), grey.getHeight(), pixels);
  }
}
