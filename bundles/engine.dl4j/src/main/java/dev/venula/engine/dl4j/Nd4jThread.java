package dev.venula.engine.dl4j;

import dev.venula.api.VenulaException;
import dev.venula.nd4j.Natives;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The one thread that calls ND4J, which ends when idle. OpenMP gives each calling thread a pool of
 * its own, and ND4J leaves thread-locals behind, so callers' threads never enter it.
 */
final class Nd4jThread {
  private final Supplier<Integer> threads;
  private final Executor executor =
      new ThreadPoolExecutor(
          0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Nd4jThread::daemon);
  private volatile Optional<String> loadFailure = Optional.empty();

  Nd4jThread(Supplier<Integer> threads) {
    this.threads = threads;
  }

  /** Why the natives did not load; empty if they did, or have not been needed yet. */
  Optional<String> loadFailure() {
    return loadFailure;
  }

  <T> T call(Supplier<T> work) {
    return callStoppable(interrupted -> work.get());
  }

  /**
   * Waits for the work even if interrupted, as native code cannot be abandoned, but lets it know.
   */
  <T> T callStoppable(Function<BooleanSupplier, T> work) {
    AtomicBoolean interrupted = new AtomicBoolean(Thread.currentThread().isInterrupted());
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(() -> prepared(() -> work.apply(interrupted::get)), executor);
    while (true) {
      try {
        return result.get();
      } catch (InterruptedException e) {
        interrupted.set(true);
      } catch (ExecutionException e) {
        if (e.getCause() instanceof RuntimeException failure) {
          throw failure;
        }
        throw new VenulaException("engine dl4j failed: " + firstLine(e), e);
      } finally {
        if (result.isDone() && interrupted.get()) {
          Thread.currentThread().interrupt();
        }
      }
    }
  }

  private <T> T prepared(Supplier<T> work) {
    try {
      if (loadFailure.isEmpty()) {
        Natives.load();
      }
    } catch (LinkageError | RuntimeException e) {
      loadFailure = Optional.of("ND4J cannot be loaded: " + firstLine(e));
    }
    if (loadFailure.isPresent()) {
      throw new VenulaException("engine dl4j is unavailable: " + loadFailure.get());
    }
    Natives.useThreads(threads.get());
    return work.get();
  }

  private static String firstLine(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause != null
        ? firstLine(cause)
        : Objects.requireNonNullElse(failure.getMessage(), failure.toString())
            .lines()
            .findFirst()
            .orElse("");
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "venula-dl4j");
    thread.setDaemon(true);
    thread.setContextClassLoader(null);
    return thread;
  }
}
