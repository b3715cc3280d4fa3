package dev.venula.api.preprocess;

import dev.venula.api.image.Mask;
import java.util.List;

/**
 * The field of view: the part of a photo that shows the retina.
 *
 * @param mask on the photo's own pixel grid
 * @param width the field's diameter across in pixels, counting any part that the frame cuts off
 * @param height its diameter down, which differs from the width only if the photo was squashed
 * @param quality how well the retina can be graded, from 0 (not at all) to 1
 * @param warnings reasons to doubt that this is a gradable fundus photo; empty for a good one
 */
public record Field(Mask mask, double width, double height, double quality, List<String> warnings) {
  public Field {
    warnings = List.copyOf(warnings);
  }
}
