package dev.venula.api.train;

import dev.venula.api.VenulaException;
import java.time.Duration;
import org.osgi.annotation.versioning.ProviderType;

/** A handle on one background run. Thread-safe. */
@ProviderType
public interface TrainingRun {
  /** Counts the trainer's runs from 1. */
  int id();

  TrainingRequest request();

  TrainingStatus status();

  /** Waits until the run is no longer active or the time is up, and returns its status. */
  TrainingStatus await(Duration limit) throws InterruptedException;

  /** Asks an active run to save a checkpoint and stop, and returns at once. */
  void cancel();

  /**
   * Goes on from the last checkpoint, or starts again if there is none.
   *
   * @throws VenulaException unless the run is paused, cancelled or failed
   */
  void resume();
}
