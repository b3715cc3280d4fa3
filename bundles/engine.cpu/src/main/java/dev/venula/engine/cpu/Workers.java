package dev.venula.engine.cpu;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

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

  /** The tasks of one {@link #forEach}, which any thread may take some of. */
  private final class Job {
    private final int count;
    private final Task task;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger unfinished;
    private volatile @Nullable Throwable failure;

    Job(int count, Task task) {
      this.count = count;
      this.task = task;
      unfinished = new AtomicInteger(count);
    }

    /** Long stretches keep a thread's reads in sequence; short ones at the end even the load. */
    void drain() {
      for (int first = next.get(); first < count; first = next.get()) {
        int end = first + Math.max(1, (count - first) / (2 * threads()));
        if (next.compareAndSet(first, end)) {
          runStretch(first, end);
        }
      }
    }

    private void runStretch(int first, int end) {
      Scratch scratch = ((Worker) Thread.currentThread()).scratch;
      try {
        for (int index = first; index < end; index++) {
          task.run(index, scratch);
        }
      } catch (RuntimeException | Error e) {
        failure = e;
      }
      unfinished.addAndGet(first - end);
    }
  }

  /** The next step is seldom further off than this, and a thread that sleeps is slow to wake. */
  private static final long AWAKE_NANOS = 500_000;

  private final ForkJoinPool pool;

  Workers(int threads) {
    pool =
        new ForkJoinPool(
            threads, Worker::new, null, false, 0, threads, 1, full -> true, 30, TimeUnit.SECONDS);
  }

  int threads() {
    return pool.getParallelism();
  }

  /** For work whose outcome does not matter. It fails, unheard, if the bundle stops meanwhile. */
  void inBackground(Runnable work) {
    Future<?> unused = pool.submit(work);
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
      rethrow(e.getCause());
    }
    if (stop.get()) {
      throw new CancellationException("interrupted");
    }
  }

  /** From within a step, runs tasks 0 to {@code count} − 1 on whichever threads are free. */
  void forEach(int count, Task task) {
    Job job = new Job(count, task);
    Runnable help =
        () -> {
          job.drain();
          awaitNextStep();
        };
    for (int i = 1; i < Math.min(count, threads()); i++) {
      ForkJoinTask.adapt(help).fork();
    }
    job.drain();
    yieldUntil(() -> job.unfinished.get() == 0);
    rethrow(job.failure);
  }

  @Override
  public void close() {
    pool.shutdown();
  }

  private void awaitNextStep() {
    long start = System.nanoTime();
    yieldUntil(
        () ->
            pool.getQueuedTaskCount() > 0
                || pool.hasQueuedSubmissions()
                || System.nanoTime() - start > AWAKE_NANOS);
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
  private static void yieldUntil(BooleanSupplier over) {
    while (!over.getAsBoolean()) {
      Thread.yield();
    }
  }

  private static void rethrow(@Nullable Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw failure instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(failure);
    }
  }
}
