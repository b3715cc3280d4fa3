package dev.venula.api.preprocess;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Photo;
import org.osgi.annotation.versioning.ProviderType;

/** The service that prepares photos, in the same way for training and segmenting. Thread-safe. */
@ProviderType
public interface Pipelines {
  /** Finds the field with the best-ranked {@link FieldDetector}. */
  Field detectField(Photo photo);

  /**
   * Leases the steps.
   *
   * @throws VenulaException naming the step, if one is not installed in the version asked for
   */
  Pipeline open(Preprocessing preprocessing);
}
