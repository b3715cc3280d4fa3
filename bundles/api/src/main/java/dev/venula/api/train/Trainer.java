package dev.venula.api.train;

import dev.venula.api.VenulaException;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The service that trains models in the background. Thread-safe. */
@ProviderType
public interface Trainer {
  /**
   * Checks a request, and starts it on a thread of its own. Later failures, unreadable photos among
   * them, show in the run's status.
   *
   * @throws VenulaException if an id, a setting, a data set's layout or the checkpoint is wrong, or
   *     another run is writing the same file
   */
  TrainingRun start(TrainingRequest request);

  /** Every run since this service started, oldest first. */
  List<TrainingRun> runs();
}
