package dev.venula.registry;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.Engines;
import dev.venula.api.network.Network;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.PluginInfo;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.plugin.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Leases the roster's plug-ins, and says what state each is in. */
class Registry implements Plugins, Engines {
  final Roster roster;
  final Watchdog watchdog;

  Registry(Patience patience) {
    roster = new Roster(patience);
    watchdog = new Watchdog(patience.call());
  }

  @Override
  public <T extends Plugin> Lease<T> lease(Class<T> type, Choice choice) {
    return lease(type, List.of(choice)).all().get(0);
  }

  @Override
  public <T extends Plugin> Leases<T> lease(Class<T> type, List<Choice> choices) {
    List<OpenLease<T>> leases = roster.lease(type, choices, entry -> open(type, entry));
    try {
      for (int i = 0; i < leases.size(); i++) {
        leases.get(i).configure(choices.get(i).settings());
      }
    } catch (RuntimeException | Error e) {
      leases.forEach(Lease::close);
      throw e;
    }
    return new Leases<>(List.copyOf(leases));
  }

  @Override
  public <T extends Plugin> Leases<T> leaseAll(Class<T> type) {
    List<Lease<T>> working = new ArrayList<>();
    for (OpenLease<T> lease : roster.leaseAll(type, entry -> open(type, entry))) {
      if (whyUnusable(lease).isEmpty()) {
        working.add(lease);
      } else {
        lease.close();
      }
    }
    return new Leases<>(working);
  }

  @Override
  public Lease<Engine> lease(Optional<String> id, Network network) {
    List<OpenLease<Engine>> candidates =
        new ArrayList<>(
            id.isPresent()
                ? roster.lease(Engine.class, List.of(Choice.of(id.get())), this::openEngine)
                : roster.leaseAll(Engine.class, this::openEngine));
    List<String> reasons = new ArrayList<>();
    try {
      for (int i = 0; i < candidates.size(); i++) {
        OpenLease<Engine> engine = candidates.get(i);
        Optional<String> reason = whyUnusable(engine).or(() -> whyDeclined(engine, network));
        if (reason.isEmpty()) {
          return candidates.remove(i);
        }
        reasons.add("engine " + engine.info().id() + " cannot be used: " + reason.get());
      }
    } finally {
      candidates.forEach(Lease::close);
    }
    throw new VenulaException(
        reasons.isEmpty() ? "no engine is installed" : String.join("; ", reasons));
  }

  @Override
  public List<PluginInfo> list() {
    return describe(entry -> true);
  }

  @Override
  public List<PluginInfo> list(Class<? extends Plugin> type) {
    return describe(entry -> entry.info().type() == type);
  }

  private List<PluginInfo> describe(Predicate<Entry> wanted) {
    return roster.entries().stream()
        .filter(wanted)
        .flatMap(entry -> describe(entry).stream())
        .toList();
  }

  /** Empty if the plug-in has just left. */
  private Optional<PluginInfo> describe(Entry entry) {
    PluginInfo info = entry.info();
    return roster
        .leaseIfPresent(entry, present -> open(info.type(), present))
        .map(
            lease -> {
              try (lease) {
                Optional<String> problem =
                    roster
                        .originalOf(entry)
                        .map(first -> "it repeats the id and version of " + first)
                        .or(() -> whyUnusable(lease));
                return new PluginInfo(
                    info.type(), info.id(), info.version(), info.bundle(), problem);
              }
            });
  }

  private static Optional<String> whyUnusable(OpenLease<?> lease) {
    try {
      lease.configure(Settings.NONE);
      return lease.call(
          plugin ->
              plugin instanceof Engine engine ? engine.whyUnavailable() : Optional.<String>empty());
    } catch (VenulaException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private static Optional<String> whyDeclined(Lease<Engine> lease, Network network) {
    try {
      return lease.call(engine -> engine.whyDeclined(network));
    } catch (VenulaException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private <T extends Plugin> OpenLease<T> open(Class<T> type, Entry entry) {
    return new OpenLease<>(type, entry, watchdog);
  }

  private OpenLease<Engine> openEngine(Entry entry) {
    return open(Engine.class, entry);
  }
}
