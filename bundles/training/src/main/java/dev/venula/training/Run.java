package dev.venula.training;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.model.Checkpoint;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.State;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A background run, which takes a new thread for each {@link Attempt}. */
final class Run implements TrainingRun {
  private final int id;
  private final Services services;
  private final Plan plan;
  private final Progress progress;
  private final Consumer<Run> resumer;
  private volatile boolean cancelled;

  /** The trainer does the resuming, since it knows which other runs are writing. */
  Run(int id, Services services, Plan plan, Consumer<Run> resumer) {
    this.id = id;
    this.services = services;
    this.plan = plan;
    this.resumer = resumer;
    progress = new Progress(plan.recipe().learning().steps());
  }

  /** Starts from the checkpoint if there is one. */
  void launch() {
    Path file = request().checkpoint();
    Optional<Checkpoint> saved =
        Files.exists(file) ? Optional.of(services.files().readCheckpoint(file)) : Optional.empty();
    saved.ifPresent(checkpoint -> requireSameRun(checkpoint.best().provenance()));
    cancelled = false;
    progress.enter(State.PREPARING, Optional.empty());
    Attempt attempt = new Attempt(services, plan, progress, () -> cancelled);
    Thread thread = new Thread(() -> attempt.run(saved), "venula-training-" + id);
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public int id() {
    return id;
  }

  @Override
  public TrainingRequest request() {
    return plan.request();
  }

  @Override
  public TrainingStatus status() {
    return progress.status();
  }

  @Override
  public TrainingStatus await(Duration limit) throws InterruptedException {
    return progress.await(limit);
  }

  @Override
  public void cancel() {
    cancelled = true;
  }

  @Override
  public void resume() {
    resumer.accept(this);
  }

  private void requireSameRun(Provenance saved) {
    Map<String, String> now = plan.recipe().settings().values();
    List<String> differences = new ArrayList<>();
    if (!saved.architecture().id().equals(plan.architecture().id())) {
      differences.add("the architecture " + saved.architecture().id());
    }
    if (!saved.parent().equals(request().from().map(StoredModel::sha256))) {
      differences.add("another model to start from");
    }
    saved
        .recipe()
        .values()
        .forEach(
            (key, value) -> {
              if (!value.equals(now.get(key))) {
                differences.add(key + "=" + value);
              }
            });
    if (!differences.isEmpty()) {
      throw new InvalidRequestException(
          request().checkpoint()
              + ": resume it as it was begun, with "
              + String.join("; ", differences));
    }
  }
}
