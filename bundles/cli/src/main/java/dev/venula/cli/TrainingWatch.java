package dev.venula.cli;

import dev.venula.api.VenulaException;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.Point;
import dev.venula.api.train.TrainingStatus.State;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Follows a training run on a progress bar, until it ends or the user interrupts. */
final class TrainingWatch {
  private static final Duration GLANCE = Duration.ofMillis(100);
  private static final Duration TO_SAVE = Duration.ofSeconds(30);

  private TrainingWatch() {}

  /** The status of the finished run; any other end is a failure that says how to go on. */
  static TrainingStatus follow(TrainingRun run, ProgressBar bar) {
    TrainingStatus status;
    try (bar) {
      status = show(run, bar);
    } catch (InterruptedException e) {
      status = cancel(run);
    }
    if (status.state() == State.FINISHED) {
      return status;
    }
    String advice =
        Files.exists(run.request().checkpoint())
            ? "; add --resume to go on from " + run.request().checkpoint()
            : "";
    throw new VenulaException(status.reason().orElse("stopped at step " + status.step()) + advice);
  }

  private static TrainingStatus show(TrainingRun run, ProgressBar bar) throws InterruptedException {
    long began = System.nanoTime();
    boolean prepared = false;
    int validations = 0;
    while (true) {
      TrainingStatus status = run.await(GLANCE);
      if (status.state() == State.RUNNING) {
        if (!prepared) {
          prepared = true;
          bar.println("Prepared the photos in " + secondsSince(began));
        }
        List<Point> losses = status.losses();
        bar.update(
            status.step(),
            status.steps(),
            losses.isEmpty() ? "" : "loss " + Figures.text(losses.get(losses.size() - 1).value()));
      }
      for (; validations < status.validations().size(); validations++) {
        Point point = status.validations().get(validations);
        bar.println(
            "Step %d, after %s: validation F1 %s"
                .formatted(point.step(), secondsSince(began), Figures.text(point.value())));
      }
      if (!status.state().isActive()) {
        return status;
      }
    }
  }

  private static TrainingStatus cancel(TrainingRun run) {
    run.cancel();
    try {
      return run.await(TO_SAVE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return run.status();
    }
  }

  private static String secondsSince(long nanos) {
    return String.format(Locale.ROOT, "%.1f s", (System.nanoTime() - nanos) / 1e9);
  }
}
