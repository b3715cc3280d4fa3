package dev.venula.api.measure;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What was measured in one mask.
 *
 * @param values by column name, in the columns' order. A value is empty, never 0, if it could not
 *     be measured; so is each one in microns if the scale is unknown
 */
public record Measurements(Vasculature vasculature, Map<String, OptionalDouble> values) {
  public Measurements {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }
}
