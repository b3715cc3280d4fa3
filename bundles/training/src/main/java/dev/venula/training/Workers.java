package dev.venula.training;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** A run's threads, one for each processor unless {@code venula.threads} says otherwise. */
final class Workers implements AutoCloseable {
  private final int count =
      Math.max(1, Integer.getInteger("venula.threads", Runtime.getRuntime().availableProcessors()));
  private final ExecutorService pool =
      Executors.newFixedThreadPool(
          count,
          work -> {
            Thread thread = new Thread(work, "venula-training-worker");
            thread.setDaemon(true);
            return thread;
          });

  int count() {
    return count;
  }

  <R> Future<R> submit(Callable<R> work) {
    return pool.submit(work);
  }

  /** Works on all the items at once, and returns the results in order. */
  <T, R> List<R> map(List<T> items, Function<T, R> work) {
    List<Future<R>> results = items.stream().map(item -> submit(() -> work.apply(item))).toList();
    return results.stream().map(Workers::await).toList();
  }

  /** The result, or the work's own failure. */
  static <R> R await(Future<R> result) {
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
