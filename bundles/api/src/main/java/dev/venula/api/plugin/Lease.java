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
   * Runs one piece of work on the plug-in, and waits for it. It may run on another thread, to which
   * an interrupt is passed on. Work that takes minutes is taken to hang, and is given up, so a long
   * loop belongs outside.
   *
   * @throws VenulaException the plug-in's own, or one that names its bundle if it fails otherwise
   */
  <R> R call(Function<? super T, R> work);

  /** Whether the plug-in is waiting to leave. Long work checks this, and lets go. */
  boolean isRecalled();

  /**
   * Runs an action once, on any thread, if the plug-in is or becomes recalled while this lease is
   * open. It lets a cache that holds the lease let go.
   */
  void whenRecalled(Runnable action);

  @Override
  void close();
}
