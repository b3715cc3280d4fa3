package dev.venula.registry;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.PluginInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which plug-ins are here, and which have left and may be back. No plug-in's code runs under its
 * lock.
 */
final class Roster {
  /** Nothing tells of a bundle's uninstalling or of a deadline, so waits look again this often. */
  private static final long POLL_MILLIS = 20;

  private static final Comparator<Entry> NEWEST_VERSION_FIRST =
      comparingInt((Entry entry) -> entry.info().version()).reversed();

  private final Patience patience;

  /** In order of arrival, so that of two with one id and version the first is used. */
  private final List<Entry> present = new ArrayList<>();

  /** Each with the time until which it is expected back. */
  private final Map<Entry, Long> away = new HashMap<>();

  private long settledAt;

  Roster(Patience patience) {
    this.patience = patience;
    settledAt = System.nanoTime() + patience.startUp().toNanos();
  }

  synchronized void add(Entry entry) {
    present.add(entry);
    away.keySet().removeIf(entry::hasIdOf);
    settledAt = System.nanoTime() + patience.startUp().toNanos();
    notifyAll();
  }

  /** Gives no more leases on the plug-in, and returns once those that are open have closed. */
  void remove(Entry entry) {
    synchronized (this) {
      present.remove(entry);
      if (present.stream().noneMatch(entry::repeats)) {
        away.put(entry, System.nanoTime() + patience.leases().plus(patience.update()).toNanos());
      }
    }
    entry.recall(patience.leases());
    synchronized (this) {
      away.replace(entry, System.nanoTime() + patience.update().toNanos());
    }
  }

  /** Lets go of plug-ins that are not coming back, so that their class loaders can be collected. */
  synchronized void forgetTheGone() {
    away.entrySet()
        .removeIf(e -> e.getValue() - System.nanoTime() < 0 || e.getKey().source().isUninstalled());
  }

  /**
   * Leases all the choices at once. Holding some while waiting for another would stall the update
   * of a bundle that has both.
   */
  synchronized <L> List<L> lease(
      Class<? extends Plugin> type, List<Choice> choices, Function<Entry, L> leasing) {
    waitWhile(() -> choices.stream().anyMatch(choice -> isExpected(type, choice)));
    List<Entry> found =
        choices.stream()
            .map(choice -> find(type, choice).orElseThrow(() -> unknown(type, choice)))
            .toList();
    return found.stream().map(leasing).toList();
  }

  /** Leases the highest version of each plug-in of a type, by ranking and then by id. */
  synchronized <L> List<L> leaseAll(Class<? extends Plugin> type, Function<Entry, L> leasing) {
    waitWhile(
        () ->
            isAway(entry -> entry.info().type() == type)
                || (isStartingUp() && ofType(type).findAny().isEmpty()));
    return ofType(type)
        .filter(entry -> find(type, Choice.of(entry.info().id())).equals(Optional.of(entry)))
        .sorted(comparingInt(Entry::ranking).reversed().thenComparing(entry -> entry.info().id()))
        .map(leasing)
        .toList();
  }

  /** Every plug-in, by kind, id and version. */
  synchronized List<Entry> entries() {
    return present.stream()
        .sorted(
            comparing((Entry entry) -> entry.info().kind())
                .thenComparing(entry -> entry.info().id())
                .thenComparingInt(entry -> entry.info().version()))
        .toList();
  }

  /** Leases this very plug-in, unless it has left. */
  synchronized <L> Optional<L> leaseIfPresent(Entry entry, Function<Entry, L> leasing) {
    return present.contains(entry) ? Optional.of(leasing.apply(entry)) : Optional.empty();
  }

  /** The earlier plug-in that is used instead of this one, if there is one. */
  synchronized Optional<Entry> originalOf(Entry entry) {
    return present.stream().filter(entry::repeats).findFirst().filter(first -> first != entry);
  }

  /** Whether what a choice asks for is not here, but probably soon will be. */
  private boolean isExpected(Class<? extends Plugin> type, Choice choice) {
    int here = find(type, choice).map(entry -> entry.info().version()).orElse(Integer.MIN_VALUE);
    return isAway(entry -> matches(entry, type, choice) && entry.info().version() > here)
        || (here == Integer.MIN_VALUE && isStartingUp());
  }

  private boolean isAway(Predicate<Entry> wanted) {
    forgetTheGone();
    return away.keySet().stream().anyMatch(wanted);
  }

  private boolean isStartingUp() {
    return settledAt - System.nanoTime() > 0;
  }

  private void waitWhile(BooleanSupplier condition) {
    long deadline = System.nanoTime() + patience.leases().plus(patience.update()).toNanos();
    try {
      while (condition.getAsBoolean() && deadline - System.nanoTime() > 0) {
        wait(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted while waiting for a plug-in");
    }
  }

  private Optional<Entry> find(Class<? extends Plugin> type, Choice choice) {
    return present.stream()
        .filter(entry -> matches(entry, type, choice))
        .sorted(NEWEST_VERSION_FIRST)
        .findFirst();
  }

  private Stream<Entry> ofType(Class<? extends Plugin> type) {
    return present.stream().filter(entry -> entry.info().type() == type);
  }

  private static boolean matches(Entry entry, Class<? extends Plugin> type, Choice choice) {
    PluginInfo info = entry.info();
    return info.type() == type
        && info.id().equals(choice.id())
        && choice.version().orElse(info.version()) == info.version();
  }

  private InvalidRequestException unknown(Class<? extends Plugin> type, Choice choice) {
    boolean pinned = choice.version().isPresent();
    List<String> installed =
        ofType(type)
            .map(entry -> entry.info().id() + (pinned ? "@" + entry.info().version() : ""))
            .distinct()
            .sorted()
            .toList();
    return new InvalidRequestException(
        "there is no %s '%s' (installed: %s)"
            .formatted(
                PluginInfo.kind(type),
                choice.id() + (pinned ? "@" + choice.version().getAsInt() : ""),
                installed.isEmpty() ? "none" : String.join(", ", installed)));
  }
}
