package dev.venula.registry;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs the calls to plug-ins, and gives up those that hang. It counts ticks rather than reading a
 * clock, so that a process that was suspended does not wake to find every call overdue.
 */
final class Watchdog {
  static final Duration TICK = Duration.ofSeconds(1);

  /** A network's run on a large batch is rightly far longer than any other plug-in's call. */
  private static final int ENGINE_ALLOWANCE = 30;

  /** Short, because a thread pins the class loaders of the code that started it. */
  private static final int IDLE_SECONDS = 5;

  private final Set<Call<?>> calls = ConcurrentHashMap.newKeySet();
  private final ExecutorService standIns =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          IDLE_SECONDS,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          work -> daemon(work, "venula-plugin"));
  private volatile Duration limit;

  Watchdog(Duration limit) {
    this.limit = limit;
  }

  static Thread daemon(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  void limit(Duration changed) {
    limit = changed;
  }

  /**
   * Runs work on a plug-in. Java cannot take a thread back from code that ignores interrupts, so a
   * third party's runs on a stand-in, which the caller can leave behind. Venula's own are spared
   * that hand-over.
   *
   * @throws VenulaException if it hangs, or an earlier call to the plug-in still does
   */
  <R> R run(Entry entry, Supplier<R> work) {
    // More calls to a plug-in that is stuck would only lose more threads.
    for (Call<?> earlier : calls) {
      if (earlier.entry() == entry && earlier.isAbandoned()) {
        throw hung(entry);
      }
    }
    Call<R> call = new Call<>(entry, work);
    Runnable watched =
        () -> {
          calls.add(call);
          call.run();
          calls.remove(call);
        };
    if (entry.source().isThirdParty()) {
      standIns.execute(watched);
    } else {
      watched.run();
    }
    return call.await().orElseThrow(() -> hung(entry));
  }

  void tick() {
    calls.forEach(call -> call.age(limitOf(call.entry()).dividedBy(TICK)));
  }

  private VenulaException hung(Entry entry) {
    return new VenulaException(
        entry + " hangs: it did not answer in " + limitOf(entry).toSeconds() + " s");
  }

  private Duration limitOf(Entry entry) {
    return entry.info().type() == Engine.class ? limit.multipliedBy(ENGINE_ALLOWANCE) : limit;
  }
}
