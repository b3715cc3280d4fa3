package dev.venula.api.measure;

import dev.venula.api.image.Mask;
import java.util.List;

/**
 * The vessels of one photo, traced once for all {@link Measurement}s.
 *
 * @param vessels the vessel pixels, all inside the field
 * @param field the field of view
 * @param branchPoints where three or more segments meet, crossings included
 * @param endPoints where a segment ends without meeting another
 */
public record Vasculature(
    Mask vessels,
    Mask field,
    List<VesselSegment> segments,
    List<Point> branchPoints,
    List<Point> endPoints) {
  public Vasculature {
    segments = List.copyOf(segments);
    branchPoints = List.copyOf(branchPoints);
    endPoints = List.copyOf(endPoints);
  }
}
