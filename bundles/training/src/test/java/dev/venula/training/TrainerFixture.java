package dev.venula.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.model.Model;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.State;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A trainer and four drawn photos, with short ways to run it. */
abstract class TrainerFixture {
  static final Settings HOOKED = Settings.of("loss", "hooked");

  @TempDir static Path data;
  @TempDir Path folder;
  final Bench bench = new Bench();

  @BeforeAll
  static void drawPhotos() {
    try (Bench bench = new Bench()) {
      bench.draw(data, 4);
    }
  }

  @AfterEach
  void close() {
    bench.close();
    System.clearProperty("venula.threads");
  }

  TrainingRun start(Settings settings) {
    return bench.trainer.start(
        TrainingRequest.of(
            List.of(data),
            Choice.of("tiny"),
            settings,
            folder.resolve(bench.trainer.runs().size() + ".onnx")));
  }

  TrainingRun finished(Settings settings) throws InterruptedException {
    TrainingRun run = start(settings);
    end(run, State.FINISHED);
    return run;
  }

  Model model(TrainingRun run) {
    return bench.files.read(run.request().out()).model();
  }

  static TrainingStatus end(TrainingRun run, State expected) throws InterruptedException {
    TrainingStatus status = run.await(Duration.ofMinutes(5));
    assertThat(status.state()).as(status.reason().orElse("")).isEqualTo(expected);
    return status;
  }
}
