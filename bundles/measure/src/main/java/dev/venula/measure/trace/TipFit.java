package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Fits a round and a square end to the pixels at a vessel's end. In a thin vessel the two differ by
 * a pixel or two, so each is weighed by all its placings that could have given those very pixels.
 */
final class TipFit {
  /** The radius below which an end has no shape to speak of. */
  private static final double THINNEST = 2;

  /** How far a pixel's centre may lie on the wrong side of an outline: a standard deviation. */
  private static final double BLUR = 0.07;

  /** The same, for how far a wall may lie from where the cross-sections put it. */
  private static final double SLACK = 0.3;

  /** The same, in radians, for the heading of a straight vessel. */
  private static final double WOBBLE = 0.08;

  /** The distance between placings. */
  private static final double STEP = 0.25;

  /** A shape whose best placing costs this much more than the other's is ruled out. */
  private static final double DECISIVE = 12;

  /** A pixel beside the mask's edge, by its place along and across the vessel. */
  private record Pixel(double along, double aside, boolean inside) {}

  /**
   * A placing of an end, by how many pixels it departs from the best guess.
   *
   * @param swing at its corners, as it turns about its middle
   * @param straightening of its walls, a radius from the end
   */
  private record Cap(
      boolean round, double ahead, double aside, double wider, double swing, double straightening) {
    Cap moved(double toAhead, double toSide, double toWider, double toSwing) {
      return new Cap(
          round, ahead + toAhead, aside + toSide, wider + toWider, swing + toSwing, straightening);
    }

    List<Cap> neighbours(double step) {
      return List.of(
          moved(step, 0, 0, 0),
          moved(0, step, 0, 0),
          moved(0, 0, step, 0),
          moved(0, 0, 0, step),
          new Cap(round, ahead, aside, wider, swing, straightening + step));
    }
  }

  /** The mean end of one shape's placings, and the sum of their likelihoods. */
  private record Belief(Point end, double weight) {}

  /** From where the centre of a round end would be. */
  private final Ray axis;

  private final double radius;
  private final List<Pixel> edge = new ArrayList<>();

  private TipFit(Ray axis, double radius, Outline outline) {
    this.axis = axis;
    this.radius = radius;
    double room = 1.25 * radius + 1.5;
    int reach = (int) Math.ceil(Math.sqrt(2) * room);
    int column = (int) Math.round(axis.start().x());
    int row = (int) Math.round(axis.start().y());
    for (int y = row - reach; y <= row + reach; y++) {
      for (int x = column - reach; x <= column + reach; x++) {
        if (outline.isBesideEdge(x, y)) {
          double along = axis.along(new Point(x, y));
          double aside = axis.aside(new Point(x, y));
          if (along > -1 - 0.3 * radius && along < room && Math.abs(aside) < room) {
            edge.add(new Pixel(along, aside, outline.contains(x, y)));
          }
        }
      }
    }
  }

  /** The end of a vessel whose centre line is known up to a ray, which leads out of it. */
  static Tip of(Ray way, double radius, Outline outline) {
    double ahead = outline.reach(way.start(), way.heading()) - radius;
    Ray axis = way.advanced(Math.min(ahead, 2 * radius));
    return radius < THINNEST ? Tip.at(axis.start()) : new TipFit(axis, radius, outline).tip();
  }

  private Tip tip() {
    Cap round = fitted(new Cap(true, 0, 0, 0, 0, 0));
    // A square end that is turned looks round from the first placing, so the search starts thrice.
    Cap square =
        DoubleStream.of(0, -radius / 3, radius / 3)
            .mapToObj(swing -> fitted(new Cap(false, 0, 0, 0, swing, 0)))
            .min(Comparator.comparingDouble(this::cost))
            .orElseThrow();
    double lead = cost(round) - cost(square);
    if (Math.abs(lead) > DECISIVE) {
      return new Tip(endOf(round), endOf(square), lead > 0 ? 1 : 0);
    }
    Belief inRound = around(round);
    Belief inSquare = around(square);
    double odds = inSquare.weight() / inRound.weight() * StrictMath.exp(lead);
    return new Tip(inRound.end(), inSquare.end(), odds / (1 + odds));
  }

  /** Descends in ever smaller steps. */
  private Cap fitted(Cap start) {
    Cap best = start;
    double least = cost(best);
    for (double step = radius / 4; step > STEP / 3; ) {
      double before = least;
      for (double by : new double[] {step, -step}) {
        for (Cap cap : best.neighbours(by)) {
          double cost = cost(cap);
          if (cost < least) {
            best = cap;
            least = cost;
          }
        }
      }
      step /= least < before - 0.01 ? 1 : 2;
    }
    return best;
  }

  private Belief around(Cap best) {
    double least = cost(best);
    double x = 0;
    double y = 0;
    double weights = 0;
    double[] steps = {-STEP, 0, STEP};
    for (double ahead = -4 * STEP; ahead <= 4 * STEP; ahead += STEP) {
      for (int i = 0; i < 27; i++) {
        Cap cap = best.moved(ahead, steps[i / 9], steps[i / 3 % 3], steps[i % 3]);
        double weight = StrictMath.exp(least - cost(cap));
        Point end = endOf(cap);
        x += weight * end.x();
        y += weight * end.y();
        weights += weight;
      }
    }
    return new Belief(new Point(x / weights, y / weights), weights);
  }

  /** How far along the axis a placing's centre line ends. */
  private double lengthOf(Cap cap) {
    return cap.ahead() + (cap.round() ? -cap.wider() : radius);
  }

  private Point endOf(Cap cap) {
    double length = lengthOf(cap);
    return axis.at(length, cap.aside() + axis.bend() * length * length / 2);
  }

  /** The negative logarithm of a placing's likelihood. */
  private double cost(Cap cap) {
    double length = lengthOf(cap);
    double side = cap.aside() + axis.bend() * length * length / 2;
    double half = radius + cap.wider();
    double tilt = cap.swing() / radius + axis.bend() * length;
    double cos = 1 / Math.sqrt(1 + tilt * tilt);
    double bow = axis.bend() / 2 - cap.straightening() / square(radius);
    double misfit = 0;
    for (Pixel pixel : edge) {
      double ahead = cos * (pixel.along() - length + tilt * (pixel.aside() - side));
      double behind = Math.min(0, ahead);
      double aside =
          cos * (pixel.aside() - side - tilt * (pixel.along() - length)) - bow * square(behind);
      double outside =
          cap.round()
              ? Math.sqrt(square(ahead - behind) + square(aside)) - half
              : Math.max(ahead, Math.abs(aside) - half);
      misfit += outside > 0 == pixel.inside() ? square(outside) : 0;
    }
    // In a bend, the vessel may have straightened or tightened since its last sections.
    double doubt = WOBBLE + Math.abs(axis.bend()) * radius / 2;
    return (misfit / square(BLUR)
            + square(cap.aside() / (SLACK + doubt * Math.abs(length) / 2))
            + square(cap.wider() / SLACK)
            + (square(cap.swing()) + square(2 * cap.straightening())) / square(doubt * radius))
        / 2;
  }

  private static double square(double value) {
    return value * value;
  }
}
