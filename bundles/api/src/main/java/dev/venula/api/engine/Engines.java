package dev.venula.api.engine;

import dev.venula.api.VenulaException;
import dev.venula.api.network.Network;
import dev.venula.api.plugin.Lease;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The service that picks an engine. Thread-safe. */
@ProviderType
public interface Engines {
  /**
   * Leases the engine with this id or, given none, the best-ranked one that can run the network.
   *
   * @throws VenulaException with the engines' reasons, if that one or all of them cannot
   */
  Lease<Engine> lease(Optional<String> id, Network network);
}
