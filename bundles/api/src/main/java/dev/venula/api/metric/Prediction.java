package dev.venula.api.metric;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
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

  /**
   * Reads a picture as probabilities, from 0 for black to 1 for white.
   *
   * @param name stands for the picture in messages
   * @throws VenulaException if it is in colour
   */
  public static Raster probabilityOf(Photo picture, String name) {
    byte[] rgb = picture.rgb();
    float[] probability = new float[rgb.length / 3];
    for (int i = 0; i < probability.length; i++) {
      if (rgb[3 * i] != rgb[3 * i + 1] || rgb[3 * i] != rgb[3 * i + 2]) {
        throw new VenulaException(name + ": is in colour, so it is not a probability map");
      }
      probability[i] = (rgb[3 * i] & 0xFF) / 255f;
    }
    return new Raster(picture.width(), picture.height(), 1, probability);
  }
}
