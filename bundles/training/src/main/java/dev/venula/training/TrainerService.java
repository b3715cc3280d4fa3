package dev.venula.training;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.data.Datasets;
import dev.venula.api.engine.Engines;
import dev.venula.api.image.Images;
import dev.venula.api.measure.Measurer;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.train.Trainer;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus.State;
import dev.venula.files.FileFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Starts runs, and keeps them from writing over each other. */
// Immediate, so that runs outlive a caller that lets go of the service.
@Component(immediate = true)
public final class TrainerService implements Trainer {
  /** How long a stopping container waits for each run to save its checkpoint. */
  private static final Duration TO_SAVE = Duration.ofSeconds(20);

  @Reference(cardinality = ReferenceCardinality.OPTIONAL)
  volatile @Nullable Measurer measurer;

  private final Services services;
  private final List<Run> runs = new CopyOnWriteArrayList<>();
  private boolean stopped;

  @Activate
  public TrainerService(
      @Reference Plugins plugins,
      @Reference Engines engines,
      @Reference Datasets datasets,
      @Reference Images images,
      @Reference Pipelines pipelines,
      @Reference Segmenter segmenter,
      @Reference ModelFiles files) {
    services =
        new Services(
            plugins,
            engines,
            datasets,
            images,
            pipelines,
            segmenter,
            files,
            () -> Optional.ofNullable(measurer));
  }

  @Override
  public TrainingRun start(TrainingRequest request) {
    Plan plan = new Planner(services).plan(request);
    synchronized (this) {
      requireFree(request);
      requireWritable(request.out());
      if (request.resume() != Files.exists(request.checkpoint())) {
        throw new InvalidRequestException(
            request.checkpoint()
                + (request.resume()
                    ? ": there is no such checkpoint to resume from"
                    : ": it holds an unfinished run; resume that, or delete the file"));
      }
      Run run = new Run(runs.size() + 1, services, plan, this::resume);
      run.launch();
      runs.add(run);
      return run;
    }
  }

  @Override
  public List<TrainingRun> runs() {
    return List.copyOf(runs);
  }

  @Deactivate
  void stop() throws InterruptedException {
    synchronized (this) {
      stopped = true;
    }
    runs.forEach(Run::cancel);
    for (Run run : runs) {
      run.await(TO_SAVE);
    }
  }

  private synchronized void resume(Run run) {
    State state = run.status().state();
    if (state.isActive() || state == State.FINISHED) {
      throw new InvalidRequestException(
          "run %d is %s, so it cannot be resumed"
              .formatted(run.id(), state.name().toLowerCase(Locale.ROOT)));
    }
    requireFree(run.request());
    run.launch();
  }

  private void requireFree(TrainingRequest request) {
    if (stopped) {
      throw new VenulaException("the trainer has stopped");
    }
    Path out = request.out().toAbsolutePath().normalize();
    for (Run run : runs) {
      if (run.status().state().isActive()
          && run.request().out().toAbsolutePath().normalize().equals(out)) {
        throw new InvalidRequestException(request.out() + ": run " + run.id() + " is writing it");
      }
    }
  }

  private static void requireWritable(Path out) {
    Path folder = out.toAbsolutePath().getParent();
    // The extension keeps a slip of the keyboard from replacing a photo or a recipe.
    if (folder == null || Files.isDirectory(out) || !out.toString().endsWith(".onnx")) {
      throw new InvalidRequestException(
          out + ": the model must be a file whose name ends in .onnx");
    }
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw FileFailures.of("cannot write", out, e);
    }
    if (!Files.isWritable(folder)) {
      throw new VenulaException(out + ": its folder is read-only");
    }
  }
}
