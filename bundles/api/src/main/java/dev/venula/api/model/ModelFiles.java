package dev.venula.api.model;

import dev.venula.api.VenulaException;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that reads and writes models as ONNX files. Thread-safe. Files are replaced
 * atomically. A failure is a {@link VenulaException} that names the file and the cause.
 */
@ProviderType
public interface ModelFiles {
  /** Reads a model, or the best model of a checkpoint. */
  StoredModel read(Path file);

  void write(Model model, Path file);

  Checkpoint readCheckpoint(Path file);

  void writeCheckpoint(Checkpoint checkpoint, Path file);
}
