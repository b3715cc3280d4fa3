package dev.venula.testkit.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Provenance;
import dev.venula.api.network.Architecture;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.engine.cpu.CpuEngine;
import dev.venula.model.OnnxModelFiles;
import dev.venula.testkit.Agreement;
import dev.venula.testkit.Trial;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every {@link Architecture} must do: build, run, learn, save and reload. */
public abstract class ArchitectureContract {
  private final CpuEngine engine = new CpuEngine(Runtime.getRuntime().availableProcessors());

  protected abstract Architecture architecture();

  /** Settings that replace the architecture's defaults. */
  protected Settings settings() {
    return Settings.NONE;
  }

  @AfterEach
  final void closeEngine() {
    engine.close();
  }

  @Test
  final void buildsForGreyAndColourPhotosAndAnyNumberOfClasses() {
    assertThat(network(1, 2).inputChannels()).isEqualTo(1);
    assertThat(network(3, 4).classes()).isEqualTo(4);
  }

  @Test
  final void runsAtAnySize() {
    Weights weights = Weights.initial(network(3, 2), 1);
    for (int[] size : new int[][] {{1, 1}, {37, 50}}) {
      Tensor logits = logits(weights, Trial.noise(2, size[0], size[1], 3, 1));

      assertThat(new int[] {logits.height(), logits.width()}).containsExactly(size);
      Agreement.assertFinite("logits", logits.values());
    }
  }

  @Test
  final void learnsTheVesselsOfOnePatch() {
    assertThat(new Lesson(engine).f1AfterLearning(network(1, 2)))
        .as("F1 on the patch that it was trained on, after %d steps", Lesson.MOST_STEPS)
        .isGreaterThanOrEqualTo(Lesson.PASS_MARK);
  }

  @Test
  final void givesTheSameLogitsAfterSavingAndReloading(@TempDir Path folder) {
    Weights weights = Trial.weights(network(3, 2), 1);
    Provenance provenance =
        new Provenance(
            Choice.of("tested"), "", Settings.NONE, "cpu", List.of(), Map.of(), Optional.empty());
    Path file = folder.resolve("model.onnx");
    ModelFiles files = new OnnxModelFiles();
    files.write(
        new Model(
            weights,
            new Preprocessing(64, List.of()),
            Model.VESSEL_CLASSES,
            0.5,
            false,
            provenance),
        file);

    Tensor photo = Trial.noise(1, 21, 30, 3, 1);
    assertThat(logits(files.read(file).model().weights(), photo).values())
        .isEqualTo(logits(weights, photo).values());
  }

  private Network network(int channels, int classes) {
    return architecture().network(channels, classes, settings());
  }

  private Tensor logits(Weights weights, Tensor photos) {
    try (InferenceSession session = engine.openInference(weights)) {
      return session.logits(photos);
    }
  }
}
