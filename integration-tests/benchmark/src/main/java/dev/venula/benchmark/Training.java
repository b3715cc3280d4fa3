package dev.venula.benchmark;

import dev.venula.api.image.Images;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Trainer;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.State;
import dev.venula.synthetic.SyntheticFundus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Steps of the real trainer on drawn photos: sampling, augmentation, loss and optimiser included.
 */
final class Training implements Contestant {
  private static final int PHOTOS = 4;
  private static final int DIAMETER = 640;

  private final TrainingRun run;
  private final int steps;

  Training(Bench bench, String architecture, String engine, int side, int steps) {
    this.steps = steps;
    Settings recipe =
        Settings.of("diameter", DIAMETER)
            .with("preprocessing", "green, standardise")
            .with("batch", 8)
            .with("patch", side)
            .with("steps", 1_000_000)
            .with("schedule", "constant")
            .with("learning-rate", 0.0001)
            .with("validation", 0)
            .with("threshold", 0.5)
            .with("variants", 0);
    run =
        bench
            .venula
            .service(Trainer.class)
            .start(
                new TrainingRequest(
                    List.of(drawnSet(bench)),
                    Optional.of(Choice.of(architecture)),
                    Optional.empty(),
                    Optional.empty(),
                    recipe,
                    Optional.of(engine),
                    bench.newPath("trained.onnx"),
                    false));
    awaitStep(1);
    close();
  }

  /** The run is stopped between turns, so that it takes nothing from the peer. */
  @Override
  public double seconds() {
    int stoppedAt = run.status().step();
    run.resume();
    int first = awaitStep(stoppedAt + 2 + steps / 4);
    long start = System.nanoTime();
    int last = awaitStep(first + steps);
    double seconds = (System.nanoTime() - start) / 1e9 / (last - first);
    close();
    return seconds;
  }

  @Override
  public void close() {
    run.cancel();
    while (run.status().state().isActive()) {
      Bench.sleep(Duration.ofMillis(1));
    }
  }

  private int awaitStep(int step) {
    for (TrainingStatus status = run.status(); ; status = run.status()) {
      if (status.state() == State.RUNNING && status.step() >= step) {
        return status.step();
      }
      if (!status.state().isActive()) {
        throw new IllegalStateException(
            "training stopped: " + status.reason().orElse(status.state().toString()));
      }
      Bench.sleep(Duration.ofMillis(2));
    }
  }

  private static Path drawnSet(Bench bench) {
    Path folder = bench.newPath("set");
    Images images = bench.venula.service(Images.class);
    try {
      for (int i = 0; i < PHOTOS; i++) {
        SyntheticFundus fundus = SyntheticFundus.draw(DIAMETER, DIAMETER, i);
        Files.write(
            Files.createDirectories(folder.resolve("images")).resolve(i + ".png"),
            images.png(fundus.photo()));
        Files.write(
            Files.createDirectories(folder.resolve("labels")).resolve(i + ".png"),
            images.png(fundus.vessels()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return folder;
  }
}
