package dev.venula.api.plugin;

import dev.venula.api.VenulaException;
import java.util.OptionalInt;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A hold on a plug-in. Its bundle's update or removal waits a bounded time for the lease to close,
 * so that a call finishes on the code that it began with.
 */
@ProviderType
public interface Lease<T extends Plugin> extends AutoCloseable {
  PluginInfo info();

  /** The plug-in's defaults, overridden by the settings that it was chosen with. */
  Settings settings();

  /** The choice that gives this exact behaviour again: id, version and every setting. */
  default Choice pinned() {
    return new Choice(info().id(), OptionalInt.of(info().version()), settings());
  }

  /**
   * Runs work on the plug-in.
   *
   * @throws VenulaException the plug-in's own, or one that names its bundle if it fails otherwise
   */
  <R> R call(Function<? super T, R> work);

  /** Whether the plug-in is waiting to leave. Long work checks this, and lets go. */
  boolean isRecalled();

  @Override
  void close();
}
