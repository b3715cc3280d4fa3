package dev.venula.api.segment;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.model.StoredModel;
import dev.venula.api.preprocess.Field;

/**
 * The vessels of one photo, on the photo's own pixel grid.
 *
 * @param probability of a vessel at each pixel; 0 outside the field
 * @param vessels the pixels whose probability reaches the model's threshold
 * @param engine the id of the engine that computed it
 */
public record Segmentation(
    Photo photo, Field field, Raster probability, Mask vessels, StoredModel model, String engine) {}
