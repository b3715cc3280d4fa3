package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.venula.api.VenulaException;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Models;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.segment.Selection;
import dev.venula.api.train.Trainer;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.State;
import dev.venula.it.faulty.Faulty;
import dev.venula.it.swapped.architecture.Shallow;
import dev.venula.it.swapped.loss.Squares;
import dev.venula.it.swapped.optimiser.Descent;
import dev.venula.it.swapped.step.Shift;
import dev.venula.it.swapped.step2.Unshifted;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;

/** What callers see when one plug-in comes, goes or misbehaves. */
@ExtendWith(Running.Shared.class)
class HotSwapIT {
  private final Running venula;
  private final String defaultModel;
  @TempDir Path folder;

  HotSwapIT(Running venula) {
    this.venula = venula;
    defaultModel = venula.service(Selection.class).model();
  }

  @AfterEach
  void restore() throws Exception {
    venula.uninstallAll();
    if (!venula.service(Selection.class).model().equals(defaultModel)) {
      venula.service(Selection.class).useModel(defaultModel);
    }
  }

  private Segmentation segmentWith(String steps) {
    Path file = venula.writeModel(folder.resolve("tiny.onnx"), steps);
    SegmentOptions options =
        SegmentOptions.DEFAULTS.withModel(venula.service(ModelFiles.class).read(file));
    return venula.service(Segmenter.class).segment(Running.FUNDUS.photo(), options);
  }

  private Bundle installModel(String steps) throws Exception {
    Path file = venula.writeModel(folder.resolve("tiny.onnx"), steps);
    return venula.install(new TestBundle("acme.weights").withModel(file).bytes());
  }

  private Optional<String> problemOfModel() {
    return venula.service(Models.class).list().stream()
        .filter(model -> model.id().equals("tiny"))
        .findFirst()
        .orElseThrow()
        .problem();
  }

  private static TestBundle shift(String amount) {
    return TestBundle.of(Shift.class).with("Shift", amount);
  }

  @Test
  void noOtherModelStandsInForTheActiveOne() throws Exception {
    Bundle weights = installModel("");
    venula.service(Selection.class).useModel("tiny");
    Segmenter segmenter = venula.service(Segmenter.class);
    Segmentation result = segmenter.segment(Running.FUNDUS.photo());
    assertThat(result.model().id()).isEqualTo("tiny");
    assertThat(result.model().sha256()).hasSize(64);
    venula.uninstall(weights);
    assertThatThrownBy(() -> segmenter.segment(Running.FUNDUS.photo()))
        .isInstanceOf(VenulaException.class)
        .hasMessageContaining("tiny");
  }

  @Test
  void aModelIsUnavailableWithoutItsStepAndReturnsWithIt() throws Exception {
    installModel("shift@1");
    assertThat(problemOfModel()).get().asString().contains("shift@1");
    venula.install(shift("1").bytes());
    assertThat(problemOfModel()).isEmpty();
  }

  @Test
  void twoVersionsOfAStepRunSideBySide() throws Exception {
    venula.install(shift("1").bytes());
    float[] first = segmentWith("shift@1").probability().values();
    venula.install(TestBundle.of(Unshifted.class).bytes());
    assertThat(segmentWith("shift@1").probability().values()).isEqualTo(first);
    assertThat(segmentWith("shift@2").probability().values())
        .isEqualTo(segmentWith("").probability().values())
        .isNotEqualTo(first);
  }

  @Test
  void aRepeatedIdIsReportedByItsBundleAndChangesNoResult() throws Exception {
    venula.install(shift("1").bytes());
    float[] before = segmentWith("shift@1").probability().values();
    venula.install(shift("-1").with("Bundle-SymbolicName", "acme.copy").bytes());
    assertThat(venula.service(Plugins.class).list(Preprocessor.class))
        .filteredOn(plugin -> plugin.problem().isPresent())
        .singleElement()
        .satisfies(plugin -> assertThat(plugin.bundle()).isEqualTo("acme.copy 1.0.0"));
    assertThat(segmentWith("shift@1").probability().values()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"throws", "shrinks", "gives-null"})
  void aFaultyStepIsNamedByItsBundleAndTheRestWorks(String fault) throws Exception {
    venula.install(TestBundle.of(Faulty.class).bytes());
    assertThatThrownBy(() -> segmentWith("faulty@1(fault=" + fault + ")"))
        .isInstanceOf(VenulaException.class)
        .hasMessageContaining("acme.faulty 1.0.0");
    assertThat(segmentWith("").engine()).isNotEmpty();
  }

  @Test
  void anEngineWithAnIdleSessionCanBeUpdated() throws Exception {
    Segmentation before = segmentWith("");
    Bundle engine = venula.bundle("dev.venula.engine." + before.engine());
    engine.stop();
    engine.start();
    assertThat(segmentWith("").probability().values()).isEqualTo(before.probability().values());
  }

  @Test
  void trainingOutlivesItsArchitectureAndPausesWithoutItsLossOptimiserOrEngine() throws Exception {
    Bundle architecture = venula.install(TestBundle.of(Shallow.class).bytes());
    byte[] squares = TestBundle.of(Squares.class).bytes();
    Bundle loss = venula.install(squares);
    byte[] descent = TestBundle.of(Descent.class).bytes();
    Bundle optimiser = venula.install(descent);
    Settings recipe =
        Settings.of("steps", 1_000_000).with("diameter", 96).with("patch", 32).with("batch", 2);
    TrainingRequest request =
        TrainingRequest.of(
            List.of(venula.writeDataset(folder.resolve("eyes"))),
            Choice.of("shallow"),
            recipe.with("loss", "squares").with("optimiser", "descent"),
            folder.resolve("trained.onnx"));
    TrainingRun run = venula.service(Trainer.class).start(request);
    try {
      awaitProgress(run);
      venula.update(architecture, TestBundle.of(Shallow.class).bytes());
      awaitProgress(run);
      venula.uninstall(architecture);
      awaitProgress(run);

      venula.uninstall(loss);
      assertPaused(run, "squares");
      venula.install(squares);
      run.resume();
      awaitProgress(run);

      venula.uninstall(optimiser);
      assertPaused(run, "descent");
      venula.install(descent);
      run.resume();
      awaitProgress(run);

      Bundle engine = venula.bundle("dev.venula.engine." + segmentWith("").engine());
      engine.stop();
      engine.start();
      assertPaused(run, "engine");
      run.resume();
      awaitProgress(run);
    } finally {
      run.cancel();
      run.await(Program.PATIENCE);
    }
  }

  private static void assertPaused(TrainingRun run, String reason) throws InterruptedException {
    TrainingStatus status = run.await(Program.PATIENCE);
    assertThat(status.state()).as("%s", status.reason()).isEqualTo(State.PAUSED);
    assertThat(status.reason()).get().asString().contains(reason);
    assertThat(run.request().checkpoint()).exists();
  }

  private static void awaitProgress(TrainingRun run) {
    int from = run.status().step();
    await()
        .atMost(Program.PATIENCE)
        .until(run::status, status -> status.step() > from + 5 || !status.state().isActive());
    assertThat(run.status().state()).as("%s", run.status().reason()).isEqualTo(State.RUNNING);
  }
}
