package dev.venula.api.metric;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.segment.Segmentation;
import java.util.Optional;

/**
 * What a model, another tool or a second observer made of a photo, on the photo's own pixel grid.
 *
 * @param probability of a vessel, from 0 to 1; empty if there is only a mask
 * @param field the field of view that was found on the way, if any
 */
public record Prediction(Mask vessels, Optional<Raster> probability, Optional<Mask> field) {
  public static Prediction of(Segmentation segmentation) {
    return new Prediction(
        segmentation.vessels(),
        Optional.of(segmentation.probability()),
        Optional.of(segmentation.field().mask()));
  }

  public static Prediction of(Mask vessels) {
    return new Prediction(vessels, Optional.empty(), Optional.empty());
  }
}
