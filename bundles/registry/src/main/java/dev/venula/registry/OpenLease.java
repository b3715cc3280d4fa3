package dev.venula.registry;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.PluginInfo;
import dev.venula.api.plugin.Settings;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** A lease, which also turns whatever goes wrong in a plug-in into a line that names its bundle. */
final class OpenLease<T extends Plugin> implements Lease<T> {
  private final Class<T> type;
  private final Entry entry;
  private final Watchdog watchdog;
  private final Queue<Runnable> recallActions = new ConcurrentLinkedQueue<>();
  private volatile Settings settings = Settings.NONE;

  OpenLease(Class<T> type, Entry entry, Watchdog watchdog) {
    this.type = type;
    this.entry = entry;
    this.watchdog = watchdog;
    entry.opened(this);
  }

  /** Starts the plug-in and lays the given settings over its defaults. */
  void configure(Settings given) {
    Settings defaults = call(plugin -> Settings.NONE.with(plugin.defaults()));
    try {
      settings = defaults.overriddenBy(given);
    } catch (InvalidRequestException e) {
      throw new InvalidRequestException(info().kind() + " " + info().id() + ": " + e.getMessage());
    }
  }

  @Override
  public PluginInfo info() {
    return entry.info();
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public <R> R call(Function<? super T, R> work) {
    return watchdog.run(entry, () -> namingFailures(work));
  }

  private <R> R namingFailures(Function<? super T, R> work) {
    try {
      return Objects.requireNonNull(work.apply(type.cast(entry.plugin())), "it gave null");
    } catch (VenulaException | CancellationException e) {
      throw e;
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      throw new VenulaException(entry + " failed: " + e.toString().replaceAll("\\s+", " "), e);
    }
  }

  @Override
  public boolean isRecalled() {
    return entry.isRecalled();
  }

  @Override
  public void whenRecalled(Runnable action) {
    recallActions.add(action);
    if (isRecalled()) {
      runRecallActions();
    }
  }

  void runRecallActions() {
    for (Runnable action = recallActions.poll(); action != null; action = recallActions.poll()) {
      action.run();
    }
  }

  @Override
  public void close() {
    recallActions.clear();
    entry.closed(this);
  }
}
