package dev.venula.registry;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Interrupts calls that hang. It counts ticks rather than reading a clock, so that a process that
 * was suspended does not wake to find every call overdue.
 */
final class Watchdog {
  static final Duration TICK = Duration.ofSeconds(1);

  /** A network's run on a large batch is rightly far longer than any other plug-in's call. */
  private static final int ENGINE_ALLOWANCE = 30;

  private final Set<Call> calls = ConcurrentHashMap.newKeySet();
  private volatile Duration limit;

  Watchdog(Duration limit) {
    this.limit = limit;
  }

  void limit(Duration changed) {
    limit = changed;
  }

  /** Watches the current thread until the result is closed. */
  Call watch(Entry entry) {
    Call call = new Call(entry);
    calls.add(call);
    return call;
  }

  void tick() {
    calls.forEach(Call::age);
  }

  /** Whether a call has ignored its interrupt, so that more calls would only lose more threads. */
  boolean isStuck(Entry entry) {
    return calls.stream().anyMatch(call -> call.entry == entry && call.isOverdue());
  }

  VenulaException hung(Entry entry) {
    return new VenulaException(
        entry + " hangs: it did not answer in " + limitOf(entry).toSeconds() + " s");
  }

  private Duration limitOf(Entry entry) {
    return entry.info().type() == Engine.class ? limit.multipliedBy(ENGINE_ALLOWANCE) : limit;
  }

  /** One call in progress. */
  final class Call implements AutoCloseable {
    private final Entry entry;
    private final Thread thread = Thread.currentThread();
    private long ticks;
    private boolean overdue;
    private boolean ended;

    private Call(Entry entry) {
      this.entry = entry;
    }

    synchronized boolean isOverdue() {
      return overdue;
    }

    private synchronized void age() {
      if (!ended && !overdue && ++ticks > limitOf(entry).dividedBy(TICK)) {
        overdue = true;
        thread.interrupt();
      }
    }

    @Override
    public synchronized void close() {
      ended = true;
      calls.remove(this);
      if (overdue) {
        // The interrupt was ours; the caller must not take it for a cancellation.
        boolean unused = Thread.interrupted();
      }
    }
  }
}
