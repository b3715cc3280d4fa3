package dev.venula.cohort;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What is done to each input. Thread-safe. */
public abstract sealed class Job permits SegmentJob, MeasureJob {
  /** The columns of results, {@link Row#LEADING} first. */
  abstract List<String> columns();

  /** The files that it may make for an input. */
  abstract Set<Output> outputs();

  /** Everything but the input that decides a result, in words. */
  abstract String settings();

  /** Adds the cells that all rows share, failed ones included. */
  Row sign(Row row) {
    return row;
  }

  /** The files that decide an input's result. */
  List<Path> sources(Input input) {
    return List.of(input.file());
  }

  /** Whether an earlier run's files of this kind can be its inputs. */
  boolean reads(Output output) {
    return false;
  }

  /**
   * Works on one input, and writes nothing.
   *
   * @throws VenulaException if this input cannot be processed
   */
  abstract Result process(Input input, PixelBudget.Share memory);
}
