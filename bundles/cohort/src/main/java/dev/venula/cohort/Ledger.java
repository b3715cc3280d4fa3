package dev.venula.cohort;

import dev.venula.api.VenulaException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Brings each input's outputs up to date, and skips those that are. Thread-safe. */
final class Ledger {
  private final Job job;
  private final String settings;
  private final ResultsFolder folder;
  private final Names names;
  private final PixelBudget budget;
  private final AtomicInteger reused = new AtomicInteger();

  Ledger(Job job, ResultsFolder folder, List<Input> cohort, PixelBudget budget) {
    this.job = job;
    this.folder = folder;
    this.budget = budget;
    settings = job.settings();
    names = new Names(folder, cohort);
  }

  /** How many rows came from earlier runs. */
  int reused() {
    return reused.get();
  }

  /**
   * An input's row. A fault of the input is a failed row; it is never recorded, so the next run
   * tries again.
   *
   * @throws VenulaException if the results cannot be written
   */
  Row settle(Input input) {
    Receipt wanted;
    try {
      wanted = describe(input);
    } catch (VenulaException e) {
      return failure(input, e);
    }
    String name = names.of(input, wanted);
    Optional<Receipt> earlier = folder.receipt(name);
    if (earlier.isPresent() && isWhole(name, earlier.get(), wanted)) {
      reused.incrementAndGet();
      if (!earlier.get().owner().equals(wanted.owner())) {
        folder.writeReceipt(name, wanted.with(earlier.get().files(), earlier.get().row()));
      }
      return new Row(earlier.get().row());
    }
    Result result;
    try (PixelBudget.Share memory = budget.admit(input.file().toFile().length())) {
      result = job.process(input, memory);
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError e) {
      return failure(input, e);
    }
    return store(name, result, wanted, earlier);
  }

  private Receipt describe(Input input) {
    if (input.problem().isPresent()) {
      throw new VenulaException(input.problem().get());
    }
    return new Receipt(
        input.identity(),
        job.sources(input).stream().map(Digests::of).collect(Collectors.joining(" ")),
        Digests.of(settings + " " + Row.text(input.micronsPerPixel())),
        job.outputs(),
        Set.of(),
        Map.of());
  }

  private boolean isWhole(String name, Receipt earlier, Receipt wanted) {
    return !earlier.row().isEmpty()
        && earlier.agreesWith(wanted)
        && earlier.asked().equals(wanted.asked())
        && earlier.files().stream().allMatch(output -> folder.has(output.path(name)));
  }

  private Row store(String name, Result result, Receipt wanted, Optional<Receipt> earlier) {
    Set<Output> owned = EnumSet.noneOf(Output.class);
    owned.addAll(result.files().keySet());
    for (Output output : earlier.map(Receipt::files).orElse(Set.of())) {
      // A file that this run does not ask for stays only while it is still true.
      if (earlier.orElseThrow().agreesWith(wanted) && folder.has(output.path(name))) {
        owned.add(output);
      } else if (!owned.contains(output)) {
        folder.delete(output.path(name));
      }
    }
    if (!owned.isEmpty()) {
      folder.writeReceipt(name, wanted.with(owned, Map.of()));
    }
    Row row = result.row();
    for (Map.Entry<Output, byte[]> file : result.files().entrySet()) {
      String path = file.getKey().path(name);
      folder.write(path, file.getValue());
      row = row.with(file.getKey().column(), path);
    }
    folder.writeReceipt(name, wanted.with(owned, row.cells()));
    return row;
  }

  private static Row failure(Input input, Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return Row.failed(
          "out of memory: Java may use %d MB".formatted(Runtime.getRuntime().maxMemory() >> 20));
    }
    String message = failure instanceof VenulaException ? "" + failure.getMessage() : "" + failure;
    // The row names the file already.
    String prefix = input.file() + ": ";
    return Row.failed(message.startsWith(prefix) ? message.substring(prefix.length()) : message);
  }
}
