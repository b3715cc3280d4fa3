package dev.venula.api.segment;

import dev.venula.api.InvalidRequestException;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that holds the active model and engine: those that a {@link Segmenter} uses when its
 * caller names none. Thread-safe. A switch affects the calls that begin after it. If what is active
 * is uninstalled it stays active, and calls fail until it returns: nothing takes its place.
 */
@ProviderType
public interface Selection {
  /** The active model's id. */
  String model();

  /** The active engine's id; empty for the best one that works. */
  Optional<String> engine();

  /**
   * Switches the model.
   *
   * @throws InvalidRequestException if no model has this id
   */
  void useModel(String id);

  /**
   * Switches the engine; empty goes back to the best one that works.
   *
   * @throws InvalidRequestException if no engine has this id, or it cannot work on this machine
   */
  void useEngine(Optional<String> id);
}
