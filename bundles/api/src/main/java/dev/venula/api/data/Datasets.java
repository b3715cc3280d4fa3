package dev.venula.api.data;

import dev.venula.api.VenulaException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that opens a folder with whichever {@link DatasetReader} knows its layout.
 * Thread-safe.
 */
@ProviderType
public interface Datasets {
  /**
   * Lists a folder's samples.
   *
   * @throws VenulaException if no reader knows the layout, or files are missing or doubled
   */
  Dataset open(Path folder);

  /**
   * Decodes the samples' photos and labels, to find faults before long work starts.
   *
   * @throws VenulaException with every unreadable, mis-sized or inverted-looking file at once
   */
  void check(List<Sample> samples);
}
