package dev.venula.training;

import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.Point;
import dev.venula.api.train.TrainingStatus.State;
import dev.venula.api.train.TrainingStatus.Threshold;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** What a run's thread tells its watchers. Thread-safe. */
final class Progress {
  private final int steps;
  private final List<Point> losses = new ArrayList<>();
  private final List<Point> validations = new ArrayList<>();
  private List<Threshold> thresholds = List.of();
  private State state = State.PREPARING;
  private Optional<String> reason = Optional.empty();
  private int step;
  private int firstStep;
  private long startedAt;

  Progress(int steps) {
    this.steps = steps;
  }

  synchronized void enter(State next, Optional<String> why) {
    state = next;
    reason = why;
    notifyAll();
  }

  /** Forgets what happened after the step that the run goes on from. */
  synchronized void runFrom(int first) {
    losses.removeIf(point -> point.step() > first);
    validations.removeIf(point -> point.step() >= first);
    step = first;
    firstStep = first;
    startedAt = System.nanoTime();
    state = State.RUNNING;
  }

  synchronized void stepped(int done) {
    step = done;
  }

  synchronized void loss(double mean) {
    losses.add(new Point(step, mean));
  }

  synchronized void validated(double f1) {
    validations.add(new Point(step, f1));
  }

  synchronized void tried(List<Threshold> table) {
    thresholds = table;
  }

  synchronized TrainingStatus status() {
    Optional<Duration> left =
        state == State.RUNNING && step > firstStep
            ? Optional.of(
                Duration.ofNanos((System.nanoTime() - startedAt) / (step - firstStep))
                    .multipliedBy(steps - step))
            : Optional.empty();
    return new TrainingStatus(state, reason, step, steps, left, losses, validations, thresholds);
  }

  synchronized TrainingStatus await(Duration limit) throws InterruptedException {
    long began = System.nanoTime();
    long nanos = TimeUnit.NANOSECONDS.convert(limit);
    while (state.isActive() && System.nanoTime() - began < nanos) {
      TimeUnit.NANOSECONDS.timedWait(this, nanos - (System.nanoTime() - began));
    }
    return status();
  }
}
