package dev.venula.cohort;

import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A row for each vessel segment of one input. Each row has its id, so that tables concatenate. */
final class SegmentTable {
  private static final List<String> COLUMNS =
      List.of(
          "id",
          "segment",
          "start_x",
          "start_y",
          "end_x",
          "end_y",
          "length_px",
          "length_um",
          "calibre_px",
          "calibre_um",
          "tortuosity",
          "curvature_per_px",
          "curvature_per_um");

  private SegmentTable() {}

  static byte[] csv(String id, Vasculature vessels, OptionalDouble micronsPerPixel) {
    double microns = micronsPerPixel.orElse(Double.NaN);
    List<List<String>> rows = new ArrayList<>();
    for (VesselSegment segment : vessels.segments()) {
      double calibre = segment.calibre().orElse(Double.NaN);
      double curvature = segment.curvature().orElse(Double.NaN);
      Stream<String> numbers =
          DoubleStream.of(
                  rows.size() + 1,
                  segment.start().x(),
                  segment.start().y(),
                  segment.end().x(),
                  segment.end().y(),
                  segment.length(),
                  segment.length() * microns,
                  calibre,
                  calibre * microns,
                  segment.tortuosity().orElse(Double.NaN),
                  curvature,
                  curvature / microns)
              .mapToObj(value -> Double.isNaN(value) ? "" : Row.text(OptionalDouble.of(value)));
      rows.add(Stream.concat(Stream.of(id), numbers).toList());
    }
    return Csv.of(COLUMNS, rows);
  }
}
