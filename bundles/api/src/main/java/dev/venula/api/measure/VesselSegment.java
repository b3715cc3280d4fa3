package dev.venula.api.measure;

import java.util.List;
import java.util.OptionalDouble;

/**
 * A stretch of vessel between two branch or end points, or a closed loop. Lengths are in pixels.
 *
 * @param centreLine at least two points, in order along the vessel
 * @param length along the centre line
 * @param calibre the mean width; empty if the segment is nowhere clear of other vessels
 * @param curvature the mean of the absolute curvature; empty if the segment is too short to tell
 * @param curvatureLength the part of the length over which that mean was taken
 */
public record VesselSegment(
    List<Point> centreLine,
    double length,
    OptionalDouble calibre,
    OptionalDouble curvature,
    double curvatureLength) {
  public VesselSegment {
    centreLine = List.copyOf(centreLine);
  }

  public Point start() {
    return centreLine.get(0);
  }

  public Point end() {
    return centreLine.get(centreLine.size() - 1);
  }

  /** The straight distance between the ends. */
  public double chord() {
    return start().distanceTo(end());
  }

  /** Length over chord; empty for a loop, whose ends meet. */
  public OptionalDouble tortuosity() {
    return chord() > 0 ? OptionalDouble.of(length / chord()) : OptionalDouble.empty();
  }
}
