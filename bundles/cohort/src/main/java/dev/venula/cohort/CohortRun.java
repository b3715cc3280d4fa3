package dev.venula.cohort;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Runs a job over a cohort, several inputs at a time. However it ends, running it again finishes
 * the rest and gives what an unbroken run would have.
 */
public final class CohortRun {
  /** Two processors then hold three 8-megapixel photos, or one of 24, within 1 GB. */
  private static final int MEGAPIXELS_PER_THREAD = 12;

  /** A photo, its probabilities, masks and copies, and as much again for the collector. */
  private static final int HEAP_BYTES_PER_PIXEL = 24;

  /** Hears of each finished input, on the thread that called {@link #run}. */
  @FunctionalInterface
  public interface Listener {
    void finished(Row row, int done, int total);
  }

  private final Job job;
  private final Path out;
  private final Shard shard;
  private final int threads;

  public CohortRun(Job job, Path out, Shard shard, int threads) {
    this.job = job;
    this.out = out;
    this.shard = shard;
    this.threads = threads;
  }

  /**
   * Processes this shard of the inputs, and writes the tables.
   *
   * @throws VenulaException if results cannot be written; an input's own fault only fails its row
   * @throws CancellationException if the thread is interrupted
   */
  public Summary run(List<Input> cohort, Listener listener) {
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw new InvalidRequestException(out + " is a file, but results need a folder");
    }
    ResultsFolder folder = new ResultsFolder(out, shard);
    Tables tables = new Tables(folder, job, cohort);
    tables.checkReplaceable();
    Ledger ledger = new Ledger(job, folder, cohort, budget());
    List<Row> rows = settleAll(ledger, shard.of(cohort), listener);
    folder.sweepDrafts();
    int shards = tables.publish(shard, rows);
    return new Summary(
        rows, ledger.reused(), shards, folder.resolve(Tables.CSV), folder.resolve(Tables.REPORT));
  }

  private PixelBudget budget() {
    long heap = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_PIXEL / 1_000_000;
    return new PixelBudget(
        (int) Math.max(1, Math.min(heap, (long) MEGAPIXELS_PER_THREAD * threads)));
  }

  private List<Row> settleAll(Ledger ledger, List<Input> inputs, Listener listener) {
    // The spare worker keeps the processors busy while another waits for the disk or the engine.
    ExecutorService workers =
        Executors.newFixedThreadPool(
            threads == 1 ? 1 : threads + 1, work -> new Thread(work, "venula-batch"));
    try {
      CompletionService<Row> finished = new ExecutorCompletionService<>(workers);
      List<Future<Row>> ordered = new ArrayList<>();
      for (Input input : inputs) {
        ordered.add(finished.submit(() -> job.sign(ledger.settle(input).about(input))));
      }
      for (int done = 1; done <= inputs.size(); done++) {
        listener.finished(finished.take().get(), done, inputs.size());
      }
      List<Row> rows = new ArrayList<>();
      for (Future<Row> row : ordered) {
        rows.add(row.get());
      }
      return rows;
    } catch (InterruptedException e) {
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof VenulaException cause
          ? new VenulaException(
              cause.getMessage() + " (once that is put right, the same command goes on)", cause)
          : new IllegalStateException(e.getCause());
    } finally {
      stop(workers);
    }
  }

  /** Waits, so that nothing is written after the run has ended. */
  private static void stop(ExecutorService workers) {
    workers.shutdownNow();
    try {
      workers.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
