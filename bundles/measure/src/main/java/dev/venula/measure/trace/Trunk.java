package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The cross-sections of an edge, from first node to last, where it is clear of both. May be none.
 */
record Trunk(List<Section> sections) {
  /** The distance between cross-sections. */
  static final double SPACING = 1.5;

  /** The Gaussian's sigma that takes the pixel grid's stairs out of a line. */
  private static final double SMOOTHING = 3;

  /**
   * Curvature is the turn between two chords, each of this length or 1.5 widths if that is more.
   */
  private static final double CHORD = 12;

  /**
   * A sharper bend, in radians per pixel, is as a rule the corner of a branch whose parent is
   * missing.
   */
  private static final double SHARPEST = 1 / 32.0;

  /** How many sections give the width near an end. */
  private static final int END_SECTIONS = 12;

  static Trunk of(Edge edge, Outline outline) {
    Curve guide = Curve.through(edge.pixels).resampled(SPACING).smoothed(SMOOTHING / SPACING);
    int last = guide.size() - 1;
    int span = (int) Math.max(2, outline.clearance(guide.point(last / 2)) / SPACING);
    List<Section> sections = new ArrayList<>(guide.size());
    for (int i = 0; i <= last; i++) {
      Direction heading =
          Direction.between(
              guide.point(Math.max(0, i - span)), guide.point(Math.min(last, i + span)));
      sections.add(outline.section(guide.point(i), heading));
    }
    int from = 0;
    while (from <= last && isNear(edge.from, from, sections.get(from))) {
      from++;
    }
    int to = last;
    while (to >= from && isNear(edge.to, last - to, sections.get(to))) {
      to--;
    }
    return new Trunk(sections.subList(from, to + 1));
  }

  /** Thinning bends the skeleton into a corner of a square end, and towards a side branch. */
  private static boolean isNear(Node node, int steps, Section section) {
    return steps * SPACING < (node.isTip() ? 1.2 * section.width() + 1 : 1.5 * node.radius);
  }

  /** Whether it is more gap than vessel: stray pixels that happened to be bridged. */
  boolean isDust() {
    return meanWidth(sections).orElse(1) < 0.5;
  }

  List<Point> centres() {
    return sections.stream().map(Section::centre).toList();
  }

  /** Half the mean width of the first or the last few sections; 0 if there are none. */
  double radiusAt(boolean first) {
    int count = Math.min(END_SECTIONS, sections.size());
    int from = first ? 0 : sections.size() - count;
    return meanWidth(sections.subList(from, from + count)).orElse(0) / 2;
  }

  OptionalDouble calibre() {
    // A bridged gap counts as no width, which keeps the area true; but a gap alone has no calibre.
    return meanWidth(sections).stream().filter(width -> width > 0).findAny();
  }

  /** An even, smooth line through points of this vessel. A wide vessel cannot bend as finely. */
  Curve smooth(List<Point> points) {
    double sigma = Math.max(SMOOTHING, 0.3 * calibre().orElse(0));
    return Curve.through(points).resampled(SPACING).smoothed(sigma / SPACING);
  }

  OptionalDouble curvature() {
    int steps = (int) Math.round(Math.max(CHORD, 1.5 * calibre().orElse(0)) / SPACING);
    if (sections.size() <= 2 * steps) {
      return OptionalDouble.empty();
    }
    Curve line = smooth(centres()).smoothed(SMOOTHING / SPACING);
    double chord = steps * line.length() / (line.size() - 1);
    double[] turns = line.turns(steps);
    Arrays.sort(turns);
    // A vessel that turns sharply nearly all along is a real coil.
    double limit =
        Math.max(SHARPEST * chord, turns.length > 2 * steps ? turns[turns.length / 4] : 0);
    return Arrays.stream(turns).map(turn -> Math.min(turn, limit) / chord).average();
  }

  private static OptionalDouble meanWidth(List<Section> sections) {
    return sections.stream().filter(Section::clean).mapToDouble(Section::width).average();
  }
}
