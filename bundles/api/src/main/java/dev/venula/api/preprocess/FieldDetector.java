package dev.venula.api.preprocess;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.Plugin;
import org.osgi.annotation.versioning.ConsumerType;

/** A plug-in that finds the field of view. The one with the highest service ranking is used. */
@ConsumerType
public interface FieldDetector extends Plugin {
  /**
   * Finds the field in a photo.
   *
   * @throws VenulaException if the photo shows nothing that could be one
   */
  Field detect(Photo photo);
}
