package dev.venula.engine.cpu;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The threads that compute. Callers only wait, so however many there are, the count of threads
 * holds.
 */
final class Workers implements AutoCloseable {
  /** One piece of a kernel's work. */
  interface Task {
    void run(int index, Scratch scratch);
  }

  private static final class Worker extends ForkJoinWorkerThread {
    private final Scratch scratch = new Scratch();

    Worker(ForkJoinPool pool) {
      super(pool);
      setName("venula-cpu");
    }
  }

  private final ForkJoinPool pool;

  Workers(int threads) {
    pool =
        new ForkJoinPool(
            threads, Worker::new, null, false, 0, threads, 1, full -> true, 30, TimeUnit.SECONDS);
  }

  int threads() {
    return pool.getParallelism();
  }

  /** Runs steps in order on the pool. An interrupt stops them after the current one. */
  void run(List<Runnable> steps) {
    AtomicBoolean stop = new AtomicBoolean(Thread.currentThread().isInterrupted());
    CompletableFuture<Void> done =
        CompletableFuture.runAsync(
            () -> steps.stream().takeWhile(step -> !stop.get()).forEach(Runnable::run), pool);
    try {
      done.get();
    } catch (InterruptedException e) {
      stop.set(true);
      done.join();
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
    if (stop.get()) {
      throw new CancellationException("interrupted");
    }
  }

  /** From within a step, runs tasks 0 to {@code count} − 1 on whichever threads are free. */
  void forEach(int count, Task task) {
    AtomicInteger next = new AtomicInteger();
    Runnable drain =
        () -> {
          Scratch scratch = ((Worker) Thread.currentThread()).scratch;
          for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
            task.run(index, scratch);
          }
        };
    Deque<ForkJoinTask<?>> others = new ArrayDeque<>();
    for (int i = 1; i < Math.min(count, threads()); i++) {
      others.push(ForkJoinTask.adapt(drain).fork());
    }
    drain.run();
    others.forEach(ForkJoinTask::join);
  }

  @Override
  public void close() {
    pool.shutdown();
  }
}
