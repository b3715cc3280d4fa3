package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The cross-sections of an edge, from first node to last, where it is clear of both. May be none.
 */
record Trunk(List<Section> sections) {
  /** The distance between cross-sections. */
  static final double SPACING = 1.5;

  /** The Gaussian's sigma that takes the pixel grid's stairs out of a skeleton. */
  private static final double SMOOTHING = 3;

  /** In a wider vessel the skeleton cuts bends short, so sections are cut anew along the last. */
  private static final double WIDE = 8;

  private static final int RECUTS = 3;

  /** How many sections give the width near an end. */
  private static final int END_SECTIONS = 12;

  /** The fewest sections, and the least radius, that show which way a vessel runs. */
  private static final int SHORTEST = 4;

  private static final double THINNEST = 1.25;

  static Trunk of(Edge edge, Outline outline) {
    Trunk trunk = along(edge.pixels, outline);
    trunk = trunk.clearOf(edge.from, outline).reversed().clearOf(edge.to, outline).reversed();
    for (int cut = 0; cut < RECUTS && trunk.hasHeading() && trunk.width() > WIDE; cut++) {
      Trunk recut = along(trunk.centres(), outline);
      // Truer sections are narrower. In a blot, they would wander further with every cut.
      if (recut.width() > trunk.width() + 0.05) {
        break;
      }
      trunk = recut;
    }
    trunk = edge.from.isTip() ? trunk.followedOut(outline) : trunk;
    return edge.to.isTip() ? trunk.reversed().followedOut(outline).reversed() : trunk;
  }

  private static Trunk along(List<Point> points, Outline outline) {
    Curve guide = Curve.through(points).resampled(SPACING).smoothed(SMOOTHING / SPACING);
    int last = guide.size() - 1;
    int span = (int) Math.max(2, outline.clearance(guide.point(last / 2)) / 2 / SPACING);
    List<Section> sections = new ArrayList<>(guide.size());
    for (int i = 0; i <= last; i++) {
      Direction heading =
          Direction.between(
              guide.point(Math.max(0, i - span)), guide.point(Math.min(last, i + span)));
      sections.add(outline.section(guide.point(i), heading));
    }
    return new Trunk(sections);
  }

  private Trunk clearOf(Node node, Outline outline) {
    return node.isTip() ? clearOfTip(outline) : clearOfJunction(1.5 * node.radius);
  }

  /** From where a disc of the vessel's width fits: thinning runs on into a square end's corner. */
  private Trunk clearOfTip(Outline outline) {
    double radius = past(2 * past(2 * SPACING).radius()).radius();
    int first = 0;
    while (first < Math.min(sections.size(), 2 * radius / SPACING)
        && outline.clearance(sections.get(first).centre()) < 0.9 * radius - 0.3) {
      first++;
    }
    return from(first);
  }

  /** Past the junction's disc, and the swelling before a fork. */
  private Trunk clearOfJunction(double reach) {
    Trunk rest = past(reach);
    double radius = rest.past(reach).radius();
    int first = 0;
    while (radius > 0
        && first < Math.min(rest.sections.size(), reach / SPACING)
        && rest.sections.get(first).width() > 2.1 * radius + 1) {
      first++;
    }
    return rest.from(first);
  }

  /** With more sections before the first, to within a radius of the vessel's end. */
  private Trunk followedOut(Outline outline) {
    if (!hasShapedEnd()) {
      return this;
    }
    double radius = radius();
    Trunk longer = new Trunk(new ArrayList<>(sections));
    for (int step = 0; step < 3 * radius / SPACING; step++) {
      Ray next = longer.wayOut().advanced(SPACING);
      Section section = outline.section(next.start(), next.heading());
      if (!section.clean() || outline.reach(next.start(), next.heading()) < 0.7 * radius) {
        break;
      }
      longer.sections.add(0, section);
    }
    return longer;
  }

  Trunk reversed() {
    List<Section> reversed = new ArrayList<>(sections);
    Collections.reverse(reversed);
    return new Trunk(reversed);
  }

  /** Without the first sections, as long as they do not lead away from a point. */
  Trunk beyond(Point start) {
    int first = 0;
    while (first + 1 < Math.min(sections.size(), 2 * END_SECTIONS)
        && sections.get(first + 1).centre().distanceTo(start)
            < sections.get(first).centre().distanceTo(start) + SPACING / 2) {
      first++;
    }
    return from(first);
  }

  private Trunk past(double distance) {
    return from((int) Math.ceil(distance / SPACING));
  }

  private Trunk from(int first) {
    return new Trunk(sections.subList(Math.min(first, sections.size()), sections.size()));
  }

  /** At most so many of the first sections. */
  Trunk first(int count) {
    return new Trunk(sections.subList(0, Math.min(count, sections.size())));
  }

  List<Point> centres() {
    return sections.stream().map(Section::centre).toList();
  }

  boolean hasHeading() {
    return sections.size() >= SHORTEST;
  }

  /** Whether its start is long and wide enough to be followed to the vessel's end. */
  boolean hasShapedEnd() {
    return hasHeading() && radius() > THINNEST;
  }

  /** The way on past the first section. */
  Ray wayOut() {
    return Parabola.wayOutOf(first(Parabola.LONGEST).centres());
  }

  /** Half the mean width of the first few sections; 0 if there are none. */
  double radius() {
    return first(END_SECTIONS).width() / 2;
  }

  /** Whether it is more gap than vessel: stray pixels that happened to be bridged. */
  boolean isDust() {
    return meanWidth().orElse(1) < 0.5;
  }

  OptionalDouble calibre() {
    // A bridged gap counts as no width, which keeps the area true; but a gap alone has no calibre.
    return meanWidth().stream().filter(width -> width > 0).findAny();
  }

  private double width() {
    return meanWidth().orElse(0);
  }

  private OptionalDouble meanWidth() {
    return sections.stream().filter(Section::clean).mapToDouble(Section::width).average();
  }
}
