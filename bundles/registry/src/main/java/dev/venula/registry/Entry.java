package dev.venula.registry;

import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.PluginInfo;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One registered plug-in and its open leases. The plug-in is started when it is first called. */
final class Entry {
  private final PluginInfo info;
  private final int ranking;
  private final Source source;
  private final Set<OpenLease<?>> leases = new HashSet<>();
  private final Object starting = new Object();
  private volatile @Nullable Plugin plugin;
  private volatile boolean recalled;

  Entry(Class<? extends Plugin> type, String id, int version, int ranking, Source source) {
    this.info = new PluginInfo(type, id, version, source.bundle(), Optional.empty());
    this.ranking = ranking;
    this.source = source;
  }

  PluginInfo info() {
    return info;
  }

  int ranking() {
    return ranking;
  }

  Source source() {
    return source;
  }

  boolean hasIdOf(Entry other) {
    return info.type() == other.info.type() && info.id().equals(other.info.id());
  }

  boolean repeats(Entry other) {
    return hasIdOf(other) && info.version() == other.info.version();
  }

  Plugin plugin() {
    Plugin started = plugin;
    if (started != null) {
      return started;
    }
    synchronized (starting) {
      started = plugin;
      if (started == null) {
        started = source.start().orElseThrow(() -> new VenulaException(this + " failed to start"));
        plugin = started;
      }
      return started;
    }
  }

  synchronized void opened(OpenLease<?> lease) {
    leases.add(lease);
  }

  synchronized void closed(OpenLease<?> lease) {
    leases.remove(lease);
    notifyAll();
  }

  boolean isRecalled() {
    return recalled;
  }

  /** Asks every holder to let go, waits for them, and then stops the plug-in. */
  void recall(Duration patience) {
    recalled = true;
    openLeases().forEach(OpenLease::runRecallActions);
    awaitNoLeases(System.nanoTime() + patience.toNanos());
    if (plugin != null) {
      source.stop();
    }
  }

  private synchronized List<OpenLease<?>> openLeases() {
    return List.copyOf(leases);
  }

  /** An interrupt does not end the wait, since that would fail the calls of other threads. */
  private synchronized void awaitNoLeases(long deadline) {
    boolean interrupted = false;
    while (!leases.isEmpty() && deadline - System.nanoTime() > 0) {
      try {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public String toString() {
    return info.kind() + " " + info.id() + " (bundle " + info.bundle() + ")";
  }
}
