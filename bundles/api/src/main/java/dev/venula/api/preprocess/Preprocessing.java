package dev.venula.api.preprocess;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.plugin.Choice;
import java.util.List;

/**
 * How a model wants its photos.
 *
 * @param diameter the working diameter: photos are scaled until their field is this many pixels
 *     wide
 * @param steps the {@link Preprocessor}s to run after scaling, in order
 */
public record Preprocessing(int diameter, List<Choice> steps) {
  public Preprocessing {
    if (diameter < 16 || diameter > 8192) {
      throw new InvalidRequestException("the working diameter must be 16 to 8192, not " + diameter);
    }
    steps = List.copyOf(steps);
  }
}
