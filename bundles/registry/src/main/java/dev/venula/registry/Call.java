package dev.venula.registry;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call to a plug-in, which one thread runs and the same or another awaits. */
final class Call<R> {
  private final Entry entry;
  private final Supplier<R> work;
  private @Nullable Thread runner;
  private @Nullable Supplier<R> outcome;
  private long ticks;
  private boolean cancelled;
  private boolean overdue;
  private boolean abandoned;

  Call(Entry entry, Supplier<R> work) {
    this.entry = entry;
    this.work = work;
  }

  Entry entry() {
    return entry;
  }

  void run() {
    begin();
    try {
      R result = work.get();
      end(() -> result);
    } catch (RuntimeException | Error e) {
      end(
          () -> {
            throw e;
          });
    }
  }

  /**
   * Gives what the work gave, or throws what it threw. Empty if it was overdue, since the interrupt
   * may have cut it short. An interrupt of this thread is passed on to the work.
   */
  synchronized Optional<R> await() {
    while (outcome == null && !abandoned) {
      try {
        wait();
      } catch (InterruptedException e) {
        cancelled = true;
        interruptRunner();
      }
    }
    if (cancelled) {
      Thread.currentThread().interrupt();
    }
    return outcome == null || overdue ? Optional.empty() : Optional.of(outcome.get());
  }

  /** Counts a tick. Past the limit the work is interrupted, and one tick later it is abandoned. */
  synchronized void age(long limit) {
    if (overdue) {
      abandoned = outcome == null;
      notifyAll();
    } else if (outcome == null && ++ticks > limit) {
      overdue = true;
      interruptRunner();
    }
  }

  /** Whether the work has ignored its interrupt, and still runs. */
  synchronized boolean isAbandoned() {
    return abandoned && outcome == null;
  }

  private synchronized void begin() {
    runner = Thread.currentThread();
    if (cancelled) {
      interruptRunner();
    }
  }

  private synchronized void end(Supplier<R> given) {
    outcome = given;
    runner = null;
    if (overdue) {
      // The interrupt was the watchdog's; the caller must not take it for a cancellation.
      boolean unused = Thread.interrupted();
    }
    notifyAll();
  }

  private void interruptRunner() {
    if (runner != null) {
      runner.interrupt();
    }
  }
}
