package dev.venula.cohort;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurements;
import dev.venula.api.measure.Measurer;
import dev.venula.api.measure.Vasculature;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How a job measures its masks.
 *
 * @param micronsPerPixel the scale of inputs that have none of their own
 * @param segments whether to write a table of each input's vessel segments
 * @param versions names the code that reads and measures, so that an update is noticed
 */
public record Measuring(
    Measurer measurer, OptionalDouble micronsPerPixel, boolean segments, String versions) {
  /** A millimetre: no photo of a retina is coarser, so a larger scale is in another unit. */
  private static final double COARSEST = 1000;

  public Measuring {
    if (!isScale(micronsPerPixel.orElse(1))) {
      throw new InvalidRequestException("microns per pixel must be above 0 and below 1000");
    }
  }

  static boolean isScale(double micronsPerPixel) {
    return micronsPerPixel > 0 && micronsPerPixel < COARSEST;
  }

  List<String> columns() {
    List<String> columns = new ArrayList<>(measurer.columns());
    columns.addAll(List.of("width", "height", "microns_per_pixel"));
    return columns;
  }

  Set<Output> outputs() {
    return segments ? Set.of(Output.SEGMENTS) : Set.of();
  }

  String settings() {
    return Row.text(micronsPerPixel) + " " + columns() + " " + versions;
  }

  /**
   * Measures one input's vessels.
   *
   * @param stored the scale that its file states, which the manifest overrides
   * @param doubt finds fault with the traced vessels
   */
  Result measure(
      Input input,
      Mask vessels,
      Mask field,
      OptionalDouble stored,
      Function<Vasculature, Optional<String>> doubt) {
    OptionalDouble scale =
        Stream.of(input.micronsPerPixel(), stored, micronsPerPixel)
            .flatMapToDouble(OptionalDouble::stream)
            .findFirst();
    Measurements measured = measurer.measure(vessels, field, scale);
    Vasculature traced = measured.vasculature();
    Optional<String> warning =
        doubt
            .apply(traced)
            .or(
                () ->
                    traced.segments().isEmpty()
                        ? Optional.of("no vessels found")
                        : Optional.empty());
    Row row =
        Row.OK
            .warnedOf(warning.stream().toList())
            .with("width", vessels.width())
            .with("height", vessels.height())
            .with("microns_per_pixel", scale);
    for (Map.Entry<String, OptionalDouble> value : measured.values().entrySet()) {
      row = row.with(value.getKey(), value.getValue());
    }
    return new Result(
        row,
        segments ? Map.of(Output.SEGMENTS, SegmentTable.csv(input.id(), traced, scale)) : Map.of());
  }
}
