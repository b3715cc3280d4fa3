package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Finds the rim of the camera's aperture: the ellipse that the most edge lies along, by random
 * sample consensus. Part of a rim is enough, and text, bars and notches are simply outvoted.
 */
record RimSearch(Photo photo, EdgeMap edges) {
  private static final int DRAWS = 3000;

  /** A clear rim is drawn again and again, and the search ends after this many candidates. */
  private static final int CANDIDATES = 60;

  private static final int OUTLINE_POINTS = 120;

  /** An ellipse has more freedom than a circle, so it must fit this much better to be believed. */
  private static final double ELLIPSE_MARGIN = 1.4;

  private static final double LONGEST_ELLIPSE = 2.5;

  /** A rim shows as an edge along this share of its length, or that of its length in the frame. */
  private static final double LEAST_OF_WHOLE = 0.25;

  private static final double LEAST_OF_VISIBLE = 0.8;

  /** At a soft rim, less than this share of the change of colour is at the rim itself. */
  private static final double SOFT_STEP = 0.3;

  /** Outside a rim lies black, whose channels sum to less, or else a colour unlike the retina's. */
  private static final int LIT = 120;

  private static final double LEAST_CONTRAST = 0.2;

  /** An outline that holds less of the frame than this may be the optic disc. */
  private static final double SMALL = 0.2;

  Optional<Ellipse> find() {
    List<Edge> lottery = edges.lottery(edge -> true);
    Optional<Ellipse> circle = best(lottery, true);
    Optional<Ellipse> ellipse = best(lottery, false);
    boolean round =
        ELLIPSE_MARGIN * circle.map(this::score).orElse(0.0)
            >= ellipse.map(this::score).orElse(0.0);
    return (round ? circle : ellipse).map(rim -> sharpened(rim, round));
  }

  /** Whether most of a rim fades out slowly, so that the aperture may lie further out. */
  boolean isSoft(Ellipse rim) {
    List<Edge> visible = edges.visible(rim.outline(OUTLINE_POINTS));
    long soft =
        visible.stream().filter(point -> step(point, 1.5) < SOFT_STEP * step(point, 8)).count();
    return 2 * soft > visible.size();
  }

  /** The change of colour from some cells inside a point to as many outside. */
  private int step(Edge point, double cells) {
    double reach = cells * edges.cell();
    return Colour.at(photo, point.moved(-reach)).distanceTo(Colour.at(photo, point.moved(reach)));
  }

  private Optional<Ellipse> best(List<Edge> lottery, boolean round) {
    Random random = new Random(0);
    Ellipse best = null;
    double bestScore = 0;
    for (int draw = 0, tried = 0;
        draw < DRAWS && tried < CANDIDATES && !lottery.isEmpty();
        draw++) {
      List<Edge> points = new ArrayList<>();
      while (points.size() < (round ? 3 : 4)) {
        points.add(lottery.get(random.nextInt(lottery.size())));
      }
      Optional<Ellipse> drawn =
          Ellipse.fit(points, round).filter(it -> isPlausible(it) && isTangent(it, points));
      if (drawn.isPresent()) {
        tried++;
        Ellipse candidate =
            Ellipse.fit(edges.along(drawn.get().outline(OUTLINE_POINTS)), round)
                .filter(this::isPlausible)
                .orElse(drawn.get());
        double score = score(candidate);
        if (score > bestScore && isRim(candidate)) {
          best = candidate;
          bestScore = score;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** The length of edge along an outline. */
  private double score(Ellipse ellipse) {
    return edges.support(ellipse.outline(OUTLINE_POINTS)) * ellipse.radius();
  }

  private boolean isPlausible(Ellipse ellipse) {
    int longestSide = Math.max(photo.width(), photo.height());
    return ellipse.elongation() < LONGEST_ELLIPSE
        && ellipse.radius() > longestSide / 20.0
        && ellipse.radius() < longestSide
        && Math.abs(2 * ellipse.x() - photo.width()) < photo.width() + ellipse.rx()
        && Math.abs(2 * ellipse.y() - photo.height()) < photo.height() + ellipse.ry();
  }

  private static boolean isTangent(Ellipse ellipse, List<Edge> points) {
    for (Edge point : points) {
      if (!ellipse.facingOut(point.x(), point.y()).isAlignedWith(point)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Unlike the optic disc or an arcade of vessels, a rim has something even and different outside.
   */
  private boolean isRim(Ellipse ellipse) {
    List<Edge> outline = ellipse.outline(4 * OUTLINE_POINTS);
    List<Edge> visible = edges.visible(outline);
    List<Edge> seen = visible.stream().filter(edges::bearsOut).toList();
    if (seen.size()
        <= Math.min(LEAST_OF_WHOLE * outline.size(), LEAST_OF_VISIBLE * visible.size())) {
      return false;
    }
    List<Colour> outside = Colour.beside(photo, visible, edges.clearance());
    Colour surround = Colour.median(outside);
    int unevenness = Colour.median(outside, surround::distanceTo);
    int contrast =
        Colour.median(Colour.beside(photo, seen, -2 * edges.clearance()), surround::distanceTo);
    boolean small = Math.PI * ellipse.rx() * ellipse.ry() < SMALL * photo.width() * photo.height();
    int light = surround.distanceTo(Colour.BLACK);
    return contrast > (small ? 12 : 2) * unevenness
        && (light < LIT || contrast > LEAST_CONTRAST * light);
  }

  /** Refits a rim to the photo's own pixels. */
  private Ellipse sharpened(Ellipse rim, boolean round) {
    List<Edge> outline = rim.outline(2 * OUTLINE_POINTS);
    List<Edge> points =
        edges.along(outline).stream()
            .map(edge -> edges.steepest(rim.facingOut(edge.x(), edge.y())))
            .toList();
    // Real apertures are a little oval, which shows once half of the rim does.
    boolean keepRound = round && 2 * points.size() < outline.size();
    Ellipse fitted = rim;
    for (double tolerance : new double[] {3, 1, 0.5}) {
      Ellipse last = fitted;
      List<Edge> near =
          points.stream()
              .filter(point -> Math.abs(last.distanceTo(point)) < tolerance * edges.cell())
              .toList();
      if (2 * near.size() > points.size()) {
        fitted = Ellipse.fit(near, keepRound).filter(this::isPlausible).orElse(last);
      }
    }
    return fitted;
  }
}
