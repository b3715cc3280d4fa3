package dev.venula.measure;

import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Averages over vessel segments. */
final class Means {
  private Means() {}

  /** The mean over the segments that have the property, each weighted by its length. */
  static OptionalDouble byLength(
      Vasculature vessels, Function<VesselSegment, OptionalDouble> property) {
    double sum = 0;
    double length = 0;
    for (VesselSegment segment : vessels.segments()) {
      OptionalDouble value = property.apply(segment);
      if (value.isPresent()) {
        sum += segment.length() * value.getAsDouble();
        length += segment.length();
      }
    }
    return length > 0 ? OptionalDouble.of(sum / length) : OptionalDouble.empty();
  }
}
