package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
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

  /** Curvature is the turn between two chords of this many steps, after further smoothing. */
  private static final int CHORD = 4;

  private static final double CURVATURE_SMOOTHING = 4;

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
    return meanWidth(sections);
  }

  /** An even, smooth line through points of this vessel. A wide vessel cannot bend as finely. */
  Curve smooth(List<Point> points) {
    double sigma = Math.max(SMOOTHING, 0.3 * calibre().orElse(0));
    return Curve.through(points).resampled(SPACING).smoothed(sigma / SPACING);
  }

  OptionalDouble curvature() {
    return sections.size() <= 2 * CHORD
        ? OptionalDouble.empty()
        : smooth(centres()).smoothed(CURVATURE_SMOOTHING / SPACING).meanCurvature(CHORD);
  }

  private static OptionalDouble meanWidth(List<Section> sections) {
    return sections.stream().filter(Section::clean).mapToDouble(Section::width).average();
  }
}
