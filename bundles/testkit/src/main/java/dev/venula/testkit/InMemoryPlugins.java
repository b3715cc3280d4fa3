package dev.venula.testkit;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.PluginInfo;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.plugin.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plug-ins for unit tests, with no framework. They rank in the order that they were added. */
public final class InMemoryPlugins implements Plugins {
  private record Entry(PluginInfo info, Plugin plugin) {}

  private final List<Entry> entries = new CopyOnWriteArrayList<>();
  private final Set<Held<?>> open = ConcurrentHashMap.newKeySet();

  public <T extends Plugin> InMemoryPlugins add(Class<T> type, String id, T plugin) {
    return add(type, id, 1, plugin);
  }

  public <T extends Plugin> InMemoryPlugins add(Class<T> type, String id, int version, T plugin) {
    entries.add(
        new Entry(new PluginInfo(type, id, version, "test 1.0.0", Optional.empty()), plugin));
    return this;
  }

  /** Removes every version of a plug-in, and recalls its leases. */
  public void remove(Class<? extends Plugin> type, String id) {
    entries.removeAll(versions(type, id).toList());
    open.forEach(Held::runRecallActions);
  }

  /** How many leases have not been closed. */
  public int openLeases() {
    return open.size();
  }

  @Override
  public <T extends Plugin> Lease<T> lease(Class<T> type, Choice choice) {
    Entry entry =
        versions(type, choice.id())
            .filter(e -> choice.version().orElse(e.info().version()) == e.info().version())
            .max(Comparator.comparingInt(e -> e.info().version()))
            .orElseThrow(
                () ->
                    new InvalidRequestException(
                        "unknown " + type.getSimpleName().toLowerCase(Locale.ROOT) + " " + choice));
    Held<T> lease =
        new Held<>(type, entry, entry.plugin().defaults().overriddenBy(choice.settings()));
    open.add(lease);
    return lease;
  }

  @Override
  public <T extends Plugin> Leases<T> leaseAll(Class<T> type) {
    return lease(
        type,
        entries.stream()
            .filter(e -> e.info().type().equals(type))
            .map(e -> Choice.of(e.info().id()))
            .distinct()
            .toList());
  }

  @Override
  public List<PluginInfo> list() {
    return entries.stream().map(Entry::info).toList();
  }

  private Stream<Entry> versions(Class<?> type, String id) {
    return entries.stream().filter(e -> e.info().type().equals(type) && e.info().id().equals(id));
  }

  private final class Held<T extends Plugin> implements Lease<T> {
    private final Class<T> type;
    private final Entry entry;
    private final Settings settings;
    private final Queue<Runnable> recallActions = new ConcurrentLinkedQueue<>();

    Held(Class<T> type, Entry entry, Settings settings) {
      this.type = type;
      this.entry = entry;
      this.settings = settings;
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
      return work.apply(type.cast(entry.plugin()));
    }

    @Override
    public boolean isRecalled() {
      return !entries.contains(entry);
    }

    @Override
    public void whenRecalled(Runnable action) {
      recallActions.add(action);
      runRecallActions();
    }

    private void runRecallActions() {
      while (isRecalled() && !recallActions.isEmpty()) {
        Optional.ofNullable(recallActions.poll()).ifPresent(Runnable::run);
      }
    }

    @Override
    public void close() {
      open.remove(this);
    }
  }
}
