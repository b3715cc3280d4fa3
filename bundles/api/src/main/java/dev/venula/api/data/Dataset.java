package dev.venula.api.data;

import java.util.List;
import java.util.stream.Stream;

/**
 * Labelled photos with their customary split, each side in name order.
 *
 * @param name such as {@code CHASE_DB1}, or the folder's name
 * @param credit whom its licence asks to name; empty text if unknown
 * @param training all the samples, if the set has no customary split
 * @param test empty if the set has no customary split
 */
public record Dataset(String name, String credit, List<Sample> training, List<Sample> test) {
  public Dataset {
    training = List.copyOf(training);
    test = List.copyOf(test);
  }

  public List<Sample> all() {
    return Stream.concat(training.stream(), test.stream()).toList();
  }
}
