package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/**
 * The colour edges of a shrunk copy of a photo. They are found in the logarithm of each channel, so
 * that a rim in deep shadow counts as much as a bright one.
 */
final class EdgeMap {
  private static final int LONGEST_SIDE = 320;

  /** Canny's thresholds, in Sobel's units: about 2.5 to a step of one level in the logarithm. */
  private static final int FAINT = 24;

  private static final int CLEAR = 48;

  /** Stronger edges count no more, so that a short bright one cannot outweigh a long dim one. */
  private static final int STRONGEST = 160;

  /**
   * A blur of this sigma leaves the slope of a shadow's edge nearly as it is, but takes half of an
   * aperture's. The shadow's then counts for little.
   */
  private static final double COARSE_SIGMA = 2.5;

  private static final double SOFT = 1.5;
  private static final int SOFT_DISCOUNT = 8;

  private final Photo photo;
  private final int width;
  private final int height;
  private final double cell;
  private final List<Edge> edges = new ArrayList<>();
  private final List<Integer> strengths = new ArrayList<>();
  private final BitSet softEdges = new BitSet();

  /** For each cell, one more than the index of the strongest edge in or beside it. */
  private final int[] nearest;

  EdgeMap(Photo photo) {
    this.photo = photo;
    cell = Math.max(1, (double) Math.max(photo.width(), photo.height()) / LONGEST_SIDE);
    width = Math.max(1, (int) (photo.width() / cell));
    height = Math.max(1, (int) (photo.height() / cell));
    nearest = new int[width * height];
    try (Mats mats = new Mats()) {
      Rect covered =
          new Rect(
              0,
              0,
              Math.min(photo.width(), (int) (width * cell)),
              Math.min(photo.height(), (int) (height * cell)));
      Mat image = Slopes.evened(mats, Thumbnail.of(mats, photo, covered, width, height));
      Slopes fine = new Slopes(mats, image);
      collect(
          fine.crests(mats, FAINT, CLEAR),
          fine,
          new Slopes(mats, mats.blurred(image, COARSE_SIGMA)));
    }
  }

  /** The side of a shrunk pixel, in the photo's pixels: how exactly edges are placed. */
  double cell() {
    return cell;
  }

  /** How far from an edge the colour on that side of it can be read. */
  double clearance() {
    return 3 * cell;
  }

  /** The points of an outline whose outer side is in the frame. */
  List<Edge> visible(List<Edge> outline) {
    return outline.stream().filter(point -> point.moved(clearance()).isIn(photo)).toList();
  }

  /** Whether an edge runs through or beside a point, and the same way. */
  boolean bearsOut(Edge point) {
    return indexAlong(point) >= 0;
  }

  /** Whether that edge is also sharper than a shadow's. */
  boolean bearsOutSharply(Edge point) {
    int index = indexAlong(point);
    return index >= 0 && !softEdges.get(index);
  }

  /** The edges that pass a test, each repeated by its strength, to draw from at random. */
  List<Edge> lottery(Predicate<Edge> wanted) {
    List<Edge> lottery = new ArrayList<>();
    for (int i = 0; i < edges.size(); i++) {
      if (wanted.test(edges.get(i))) {
        int strength = Math.min(strengths.get(i), 2 * STRONGEST);
        lottery.addAll(
            Collections.nCopies(1 + strength * strength / (CLEAR * CLEAR), edges.get(i)));
      }
    }
    return lottery;
  }

  /** The edges that bear an outline out. */
  List<Edge> along(List<Edge> outline) {
    return outline.stream()
        .mapToInt(this::indexAlong)
        .filter(i -> i >= 0)
        .mapToObj(edges::get)
        .toList();
  }

  /** How well edges bear an outline out: 1 for each of its points that lies on a strong one. */
  double support(List<Edge> outline) {
    double support = 0;
    for (Edge point : outline) {
      int index = indexAlong(point);
      support += index < 0 ? 0 : Math.min(strengths.get(index), STRONGEST);
    }
    return support / STRONGEST;
  }

  /**
   * The place within two cells along a point's normal where the photo's own colour changes fastest.
   */
  Edge steepest(Edge point) {
    double step = Math.max(0.5, cell / 6);
    double span = Math.max(1, cell / 3);
    Edge best = point;
    int bestChange = 0;
    for (double offset = -2 * cell; offset <= 2 * cell; offset += step) {
      Edge here = point.moved(offset);
      int change = 0;
      for (double reach : new double[] {span / 2, span}) {
        change +=
            Colour.at(photo, here.moved(-reach)).distanceTo(Colour.at(photo, here.moved(reach)));
      }
      if (change > bestChange) {
        best = here;
        bestChange = change;
      }
    }
    return best;
  }

  private int indexAlong(Edge point) {
    int x = (int) Math.floor(point.x() / cell);
    int y = (int) Math.floor(point.y() / cell);
    int index = x < 0 || y < 0 || x >= width || y >= height ? -1 : nearest[y * width + x] - 1;
    return index >= 0 && edges.get(index).isAlignedWith(point) ? index : -1;
  }

  private void collect(byte[] found, Slopes fine, Slopes coarse) {
    for (int i = 0; i < found.length; i++) {
      if (found[i] != 0) {
        int at = fine.steepestChannel(i);
        int strength = fine.size(at);
        boolean soft = strength < SOFT * coarse.size(at);
        softEdges.set(edges.size(), soft);
        add(
            i % width,
            i / width,
            fine.across(at),
            fine.down(at),
            soft ? strength / SOFT_DISCOUNT : strength);
      }
    }
  }

  private void add(int x, int y, int dx, int dy, int strength) {
    edges.add(Edge.along((x + 0.5) * cell, (y + 0.5) * cell, dx, dy));
    strengths.add(strength);
    for (int v = Math.max(0, y - 1); v <= Math.min(height - 1, y + 1); v++) {
      for (int u = Math.max(0, x - 1); u <= Math.min(width - 1, x + 1); u++) {
        int rival = nearest[v * width + u];
        if (rival == 0 || strengths.get(rival - 1) < strength) {
          nearest[v * width + u] = edges.size();
        }
      }
    }
  }
}
