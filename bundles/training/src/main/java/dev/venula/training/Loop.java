package dev.venula.training;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Stepper;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.model.Checkpoint;
import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.files.FileFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Takes the steps, and between them reports the loss, validates and saves checkpoints. */
final class Loop {
  private static final Duration BETWEEN_CHECKPOINTS = Duration.ofMinutes(1);

  private final Plan plan;
  private final ModelFiles files;
  private final Stepper stepper;
  private final Validation validation;
  private final Progress progress;
  private final int steps;
  private Model best;
  private int step;
  private int reported;
  private long savedAt = System.nanoTime();

  Loop(
      Plan plan,
      ModelFiles files,
      Stepper stepper,
      Validation validation,
      Progress progress,
      Checkpoint from) {
    this.plan = plan;
    this.files = files;
    this.stepper = stepper;
    this.validation = validation;
    this.progress = progress;
    steps = plan.recipe().learning().steps();
    best = from.best();
    step = from.state().steps();
    reported = step;
  }

  /** Runs until the model is written, or else until told to stop, with a checkpoint. */
  boolean run(Feed feed, BooleanSupplier stop) {
    progress.runFrom(step);
    // Asking for the loss waits for the GPU, so it is done a few hundred times in a run.
    int betweenReports = Math.max(1, Math.min(500, steps / 200));
    while (true) {
      if (isValidationDue()) {
        validate();
      }
      if (step == steps) {
        finish();
        return true;
      }
      if (stop.getAsBoolean()) {
        save(state());
        return false;
      }
      if (System.nanoTime() - savedAt > BETWEEN_CHECKPOINTS.toNanos()) {
        save(state());
      }
      int seed = Chance.DROPOUT.of(plan.recipe().seed(), step, 0).nextInt();
      feed.lend(step, batch -> stepper.step(batch, plan.recipe().learning().rate(step), seed));
      progress.stepped(++step);
      if (step % betweenReports == 0) {
        reportLoss();
      }
    }
  }

  /** At even intervals, the last at the end. */
  private boolean isValidationDue() {
    long times = plan.recipe().judging().validations();
    return plan.validates() && step > 0 && step * times / steps > (step - 1) * times / steps;
  }

  /** Saves first, so that a failure here loses no step. A resumed run validates this step again. */
  private void validate() {
    TrainingState state = state();
    save(state);
    Model candidate = validation.judge(best, state.average());
    progress.validated(f1(candidate));
    if (f1(candidate) > f1(best)) {
      best = candidate;
    }
  }

  private void finish() {
    if (plan.validates()) {
      Validation.Verdict verdict = validation.conclude(best);
      progress.tried(verdict.thresholds());
      best = verdict.model();
    } else {
      save(state());
    }
    files.write(best, plan.request().out());
    try {
      Files.deleteIfExists(plan.request().checkpoint());
    } catch (IOException e) {
      throw FileFailures.of("cannot delete", plan.request().checkpoint(), e);
    }
  }

  /** Until a model has been validated, the latest is the best. */
  private void save(TrainingState state) {
    if (best.provenance().scores().isEmpty()) {
      best = Validation.with(best, state.average(), best.flips());
    }
    files.writeCheckpoint(new Checkpoint(best, state), plan.request().checkpoint());
    savedAt = System.nanoTime();
  }

  /** The state, checked so that a diverged run never replaces a sound checkpoint. */
  private TrainingState state() {
    reportLoss();
    TrainingState state = stepper.state();
    for (float weight : state.weights().values()) {
      requireFinite(weight, "a weight");
    }
    return state;
  }

  private void reportLoss() {
    if (step > reported) {
      double loss = stepper.meanLoss();
      requireFinite(loss, "the loss");
      progress.loss(loss);
      reported = step;
    }
  }

  private void requireFinite(double value, String what) {
    if (!Double.isFinite(value)) {
      throw new VenulaException(
          "training diverged: %s is %s by step %d; try a lower learning-rate"
              .formatted(what, value, step));
    }
  }

  private static double f1(Model model) {
    return model.provenance().scores().getOrDefault(Validation.F1, -1.0);
  }
}
