package dev.venula.training;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurer;
import dev.venula.api.segment.Segmentation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** How far measurements of a model's masks lie from those of the labels. */
final class Bias {
  private static final List<String> COLUMNS = List.of("calibre_px", "length_px", "density");

  private Bias() {}

  /** For each measurement that both masks define, ours over the label's, less 1. */
  static Map<String, Double> of(Measurer measurer, Segmentation ours, Mask label) {
    Mask field = ours.field().mask();
    Map<String, OptionalDouble> found =
        measurer.measure(ours.vessels(), field, OptionalDouble.empty()).values();
    Map<String, OptionalDouble> labelled =
        measurer.measure(label, field, OptionalDouble.empty()).values();
    Map<String, Double> biases = new HashMap<>();
    for (String column : COLUMNS) {
      double ratio = value(found, column) / value(labelled, column);
      if (Double.isFinite(ratio)) {
        biases.put("relative bias of " + column, ratio - 1);
      }
    }
    return biases;
  }

  static Map<String, Double> mean(List<Map<String, Double>> images) {
    return images.stream()
        .flatMap(image -> image.entrySet().stream())
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.averagingDouble(Map.Entry::getValue)));
  }

  private static double value(Map<String, OptionalDouble> values, String column) {
    return values.getOrDefault(column, OptionalDouble.empty()).orElse(Double.NaN);
  }
}
