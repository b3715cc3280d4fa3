package dev.venula.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import dev.venula.api.network.Architecture;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.State;
import dev.venula.training.rule.Adam;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoppingTest extends TrainerFixture {
  @ParameterizedTest
  @ValueSource(ints = {5, 12, 17})
  void aCancelledRunResumesToTheSameFile(int step) throws Exception {
    CompletableFuture<TrainingRun> handle = new CompletableFuture<>();
    bench.hookLoss(
        call -> {
          if (call == step) {
            handle.join().cancel();
          }
        });
    TrainingRun run = start(HOOKED);
    handle.complete(run);
    assertThat(end(run, State.CANCELLED).step()).isEqualTo(step);

    assertThatThrownBy(() -> bench.trainer.start(run.request()))
        .hasMessageContaining("holds an unfinished run");
    assertThatThrownBy(() -> bench.trainer.start(resumed(run, HOOKED.with("seed", 2))))
        .hasMessageEndingWith("with seed=1");
    end(bench.trainer.start(resumed(run, HOOKED)), State.FINISHED);
    assertThat(run.request().out()).hasSameBinaryContentAs(finished(HOOKED).request().out());
  }

  @Test
  void goesOnWithoutItsArchitectureAndPausesWithoutItsOptimiser() throws Exception {
    bench.hookLoss(
        call -> {
          if (call == 24 + 3) {
            bench.plugins.remove(Architecture.class, "tiny");
          } else if (call == 24 + 9) {
            bench.plugins.remove(Optimiser.class, "adam");
          }
        });
    Path unbroken = finished(HOOKED).request().out();
    TrainingRun run = start(HOOKED);

    TrainingStatus paused = end(run, State.PAUSED);
    assertThat(paused.step()).isEqualTo(9);
    assertThat(paused.reason()).contains("the optimiser adam was updated or removed");

    bench.plugins.add(Optimiser.class, "adam", new Adam());
    run.resume();
    assertThat(end(run, State.FINISHED).losses()).hasSize(24);
    assertThat(run.request().out()).hasSameBinaryContentAs(unbroken);
  }

  @Test
  void aFailureKeepsTheLastCheckpoint() throws Exception {
    bench.hookLoss(
        call -> {
          if (call == 20) {
            throw new VenulaException("out of GPU memory");
          }
        });
    TrainingRun run = start(HOOKED);

    assertThat(end(run, State.FAILED).reason()).contains("out of GPU memory");
    assertThat(bench.files.readCheckpoint(run.request().checkpoint()).state().steps())
        .isEqualTo(12);
    assertThat(run.request().out()).doesNotExist();
  }

  @Test
  void aLossThatIsNotFiniteStopsTheRun() throws Exception {
    bench.plugins.add(
        Loss.class, "nan", (logits, targets, balance, settings, gradients) -> Double.NaN);

    assertThat(end(start(Settings.of("loss", "nan")), State.FAILED).reason())
        .contains("training diverged: the loss is NaN by step 1; try a lower learning-rate");
  }

  private static TrainingRequest resumed(TrainingRun run, Settings settings) {
    TrainingRequest old = run.request();
    return new TrainingRequest(
        old.datasets(),
        old.architecture(),
        old.from(),
        old.recipe(),
        settings,
        old.engine(),
        old.out(),
        true);
  }
}
