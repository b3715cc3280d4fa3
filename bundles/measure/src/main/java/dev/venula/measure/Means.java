package dev.venula.measure;

import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Averages over vessel segments. */
final class Means {
  private Means() {}

  /** The weighted mean over the segments that have the property. */
  static OptionalDouble weighted(
      Vasculature vessels,
      Function<VesselSegment, OptionalDouble> property,
      ToDoubleFunction<VesselSegment> weight) {
    double sum = 0;
    double weights = 0;
    for (VesselSegment segment : vessels.segments()) {
      OptionalDouble value = property.apply(segment);
      if (value.isPresent()) {
        sum += weight.applyAsDouble(segment) * value.getAsDouble();
        weights += weight.applyAsDouble(segment);
      }
    }
    return weights > 0 ? OptionalDouble.of(sum / weights) : OptionalDouble.empty();
  }
}
