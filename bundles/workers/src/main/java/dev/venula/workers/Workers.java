package dev.venula.workers;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Threads, one for each processor unless {@code venula.threads} says otherwise. Thread-safe. */
public final class Workers implements AutoCloseable {
  private final int count;
  private final ExecutorService pool;

  /** Names the threads, and starts no more than {@code most} of them. */
  public Workers(String name, int most) {
    int wanted = Integer.getInteger("venula.threads", Runtime.getRuntime().availableProcessors());
    count = Math.max(1, Math.min(most, wanted));
    pool =
        Executors.newFixedThreadPool(
            count,
            work -> {
              Thread thread = new Thread(work, name);
              thread.setDaemon(true);
              return thread;
            });
  }

  public int count() {
    return count;
  }

  public <R> Future<R> submit(Callable<R> work) {
    return pool.submit(work);
  }

  /** Works on all the items at once, and returns the results in order. */
  public <T, R> List<R> map(List<T> items, Function<T, R> work) {
    List<Future<R>> results = items.stream().map(item -> submit(() -> work.apply(item))).toList();
    return results.stream().map(Workers::await).toList();
  }

  /** The result, or the work's own failure. */
  public static <R> R await(Future<R> result) {
    try {
      return result.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }

  /** Drops waiting work, and gives work in hand a moment to end. */
  @Override
  public void close() {
    pool.shutdownNow();
    try {
      pool.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
