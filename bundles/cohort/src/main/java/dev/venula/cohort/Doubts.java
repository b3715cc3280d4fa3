package dev.venula.cohort;

import dev.venula.api.measure.Point;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reasons to think that a mask does not show a retina's vessels. */
final class Doubts {
  /** Vessels cover about a tenth of a retina that can be seen. */
  private static final double SPARSEST = 0.01;

  private static final double DENSEST = 0.5;

  /**
   * A model finds lines in any picture, but they do not join up. The least that the public sets'
   * training photos give, or halves of them, is 19 branch points and 0.097 diameters to an end.
   */
  private static final int FEWEST_BRANCHES = 10;

  private static final double LEAST_LENGTH_TO_AN_END = 0.08;

  /** In diameters. The ends of shorter segments do not count: a large photo shows many more. */
  private static final double TWIG = 0.02;

  private Doubts() {}

  /** Of what a model found in a field of some diameter. */
  static Optional<String> ofFound(Vasculature vessels, double diameter) {
    double length = vessels.segments().stream().mapToDouble(VesselSegment::length).sum();
    if (cover(vessels) < SPARSEST) {
      return Optional.of("vessels cover less than 1% of the field").filter(warning -> length > 0);
    }
    return vessels.branchPoints().size() < FEWEST_BRANCHES
            || length < LEAST_LENGTH_TO_AN_END * diameter * ends(vessels, TWIG * diameter)
        ? Optional.of("the vessels form no tree: not a fundus photo, or a poor one")
        : Optional.empty();
  }

  /** Of a mask from anywhere. */
  static Optional<String> ofGiven(Vasculature vessels) {
    return cover(vessels) > DENSEST
        ? Optional.of("mostly bright: vessels must be white on black")
        : Optional.empty();
  }

  private static long ends(Vasculature vessels, double shortest) {
    Set<Point> free = Set.copyOf(vessels.endPoints());
    return vessels.segments().stream()
        .filter(segment -> segment.length() > shortest)
        .flatMap(segment -> Stream.of(segment.start(), segment.end()))
        .filter(free::contains)
        .count();
  }

  private static double cover(Vasculature vessels) {
    return (double) vessels.vessels().area() / vessels.field().area();
  }
}
