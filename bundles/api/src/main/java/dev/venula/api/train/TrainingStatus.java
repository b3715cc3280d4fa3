package dev.venula.api.train;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A snapshot of a run. Its histories begin where this container took the run up.
 *
 * @param reason why it paused or failed
 * @param step how many of the {@code steps} are done
 * @param losses the mean loss since the point before; a few hundred points in a whole run
 * @param validations F1 on the validation images: the mean over the data sets of each one's pooled
 *     F1
 * @param thresholds how the finished model does on them at other settings; empty until then
 */
public record TrainingStatus(
    State state,
    Optional<String> reason,
    int step,
    int steps,
    Optional<Duration> timeLeft,
    List<Point> losses,
    List<Point> validations,
    List<Threshold> thresholds) {
  public TrainingStatus {
    losses = List.copyOf(losses);
    validations = List.copyOf(validations);
    thresholds = List.copyOf(thresholds);
  }

  /** Where a run stands. */
  public enum State {
    /** Reading and preprocessing the photos. */
    PREPARING,
    RUNNING,
    /** A plug-in that it was using has left. */
    PAUSED,
    CANCELLED,
    FAILED,
    /** The model is written. */
    FINISHED;

    public boolean isActive() {
      return this == PREPARING || this == RUNNING;
    }
  }

  /** A value after a number of steps. */
  public record Point(int step, double value) {}

  /** Validation F1 at one threshold, without and with flips at test time. */
  public record Threshold(double probability, double f1, double f1WithFlips) {}
}
