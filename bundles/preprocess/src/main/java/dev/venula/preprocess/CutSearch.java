package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Finds where a field ends in a straight line inside the frame, as when a sensor cut its top and
 * bottom and the photo was then padded, scanned or turned.
 */
final class CutSearch {
  private static final int MOST_CUTS = 4;
  private static final int DRAWS = 300;
  private static final int CANDIDATES = 30;

  /** Along a whole diameter. */
  private static final int CHORD_POINTS = 100;

  /** Shorter chords cut off too little to matter. */
  private static final int LEAST_POINTS = 15;

  /** The share of a chord that must show as an edge with nothing beyond it. */
  private static final double LEAST_SEEN = 0.6;

  private final Photo photo;
  private final EdgeMap edges;
  private final Ellipse rim;
  private final Colour surround;

  CutSearch(Photo photo, EdgeMap edges, Ellipse rim) {
    this.photo = photo;
    this.edges = edges;
    this.rim = rim;
    List<Edge> visible = edges.visible(rim.outline(CHORD_POINTS));
    surround =
        visible.isEmpty()
            ? Colour.BLACK
            : Colour.median(Colour.beside(photo, visible, edges.clearance()));
  }

  Aperture aperture() {
    Aperture aperture = new Aperture(rim, List.of());
    List<Edge> lottery =
        edges.lottery(edge -> rim.distanceTo(edge) < -2 * edges.cell() && endsTheField(edge));
    while (aperture.cuts().size() < MOST_CUTS) {
      Optional<Edge> cut = best(aperture, lottery);
      if (cut.isEmpty()) {
        break;
      }
      aperture = aperture.cutBy(cut.get());
      lottery.removeIf(edge -> cut.get().distanceTo(edge.x(), edge.y()) > -edges.clearance());
    }
    return aperture;
  }

  private Optional<Edge> best(Aperture aperture, List<Edge> lottery) {
    Random random = new Random(0);
    List<Edge> best = List.of();
    for (int draw = 0, tried = 0;
        draw < DRAWS && tried < CANDIDATES && !lottery.isEmpty();
        draw++) {
      Edge one = lottery.get(random.nextInt(lottery.size()));
      Edge other = lottery.get(random.nextInt(lottery.size()));
      Edge line = through(one, other);
      if (line.isAlignedWith(one) && line.isAlignedWith(other)) {
        tried++;
        List<Edge> chord = chord(line, aperture);
        List<Edge> seen =
            chord.stream()
                .filter(point -> edges.bearsOutSharply(point) && endsTheField(point))
                .toList();
        if (seen.size() > Math.max(best.size(), LEAST_POINTS)
            && seen.size() >= LEAST_SEEN * chord.size()) {
          best = seen;
        }
      }
    }
    return best.isEmpty() ? Optional.empty() : Optional.of(sharpened(best));
  }

  private Edge through(Edge one, Edge other) {
    return outward(Edge.along(one.x(), one.y(), other.y() - one.y(), one.x() - other.x()));
  }

  private Edge outward(Edge edge) {
    return edge.distanceTo(rim.x(), rim.y()) > 0
        ? new Edge(edge.x(), edge.y(), -edge.nx(), -edge.ny())
        : edge;
  }

  private List<Edge> chord(Edge line, Aperture aperture) {
    double step = 2 * rim.radius() / CHORD_POINTS;
    List<Edge> chord = new ArrayList<>();
    for (int i = -CHORD_POINTS; i <= CHORD_POINTS; i++) {
      Edge point = line.slid(i * step);
      if (point.isIn(photo) && aperture.contains(point, edges.cell())) {
        chord.add(point);
      }
    }
    return chord;
  }

  /** A straight vessel has retina on both sides. Beyond a cut lies black, white or the surround. */
  private boolean endsTheField(Edge edge) {
    Edge point = outward(edge);
    Colour beyond = Colour.at(photo, point.moved(edges.clearance()));
    int toBlank =
        Math.min(
            beyond.distanceTo(surround),
            Math.min(beyond.distanceTo(Colour.BLACK), beyond.distanceTo(Colour.WHITE)));
    return toBlank < beyond.distanceTo(Colour.at(photo, point.moved(-edges.clearance())));
  }

  /** Refits a cut to the photo's own pixels, through the median of each half. */
  private Edge sharpened(List<Edge> chord) {
    int half = chord.size() / 2;
    return through(middle(chord.subList(0, half)), middle(chord.subList(half, chord.size())));
  }

  private Edge middle(List<Edge> points) {
    Edge middle = points.get(points.size() / 2);
    double[] offsets =
        points.stream()
            .map(edges::steepest)
            .mapToDouble(point -> middle.distanceTo(point.x(), point.y()))
            .sorted()
            .toArray();
    return middle.moved(offsets[offsets.length / 2]);
  }
}
