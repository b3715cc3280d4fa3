package dev.venula.api.segment;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Photo;
import java.io.InputStream;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that finds vessels. Thread-safe. A call finishes on the model and plug-ins that it
 * began with. Interrupting its thread ends it with {@link
 * java.util.concurrent.CancellationException}; any other failure is a {@link VenulaException}.
 */
@ProviderType
public interface Segmenter {
  Segmentation segment(Photo photo, SegmentOptions options);

  /** Segments with the active model and engine. */
  default Segmentation segment(Photo photo) {
    return segment(photo, SegmentOptions.DEFAULTS);
  }

  Segmentation segment(Path file, SegmentOptions options);

  /** Reads an image file from a stream, which is left open. */
  Segmentation segment(InputStream file, SegmentOptions options);
}
