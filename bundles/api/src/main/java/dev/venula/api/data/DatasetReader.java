package dev.venula.api.data;

import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Plugin;
import java.nio.file.Path;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A plug-in that knows one layout of labelled photos. Readers are asked in order of service
 * ranking.
 */
@ConsumerType
public interface DatasetReader extends Plugin {
  /**
   * Lists a folder's samples without decoding them; empty if the folder has another layout.
   *
   * @throws VenulaException with every fault at once, if it has this layout but files are missing
   *     or doubled
   */
  Optional<Dataset> read(Path folder);
}
