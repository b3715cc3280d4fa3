package dev.venula.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.network.Weights;
import dev.venula.testkit.NetworkCase;
import dev.venula.testkit.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFilesTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

  private final ModelFiles files = new OnnxModelFiles();
  @TempDir Path folder;

  @Test
  void everyNetworkComesBackAsItWasAndIsWrittenToTheSameBytes() throws IOException {
    for (NetworkCase one : NetworkCase.all()) {
      Model model = Examples.model(Trial.weights(one.network(), 1));
      files.write(model, folder.resolve("first.onnx"));
      Model read = files.read(folder.resolve("first.onnx")).model();
      files.write(read, folder.resolve("second.onnx"));

      Examples.assertSame(read, model);
      assertThat(Files.mismatch(folder.resolve("first.onnx"), folder.resolve("second.onnx")))
          .isEqualTo(-1);
    }
  }

  @Test
  void aModelIsKnownByItsFilesNameAndHash() throws Exception {
    Path file = folder.resolve("my.net v2.onnx");
    files.write(Examples.model(1), file);

    byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
    assertThat(files.read(file).id()).isEqualTo("my.net v2");
    assertThat(files.read(file).sha256()).isEqualTo(HexFormat.of().formatHex(hash));
  }

  @Test
  void aCheckpointComesBackAndServesAsAModel() {
    Path file = folder.resolve("run.checkpoint");
    files.writeCheckpoint(Examples.checkpoint(), file);

    Examples.assertSame(files.readCheckpoint(file), Examples.checkpoint());
    Examples.assertSame(files.read(file).model(), Examples.checkpoint().best());
  }

  /** These files are never regenerated: they stand for those that users have saved. */
  @Test
  void filesOfFormatOneStillOpen() {
    Examples.assertSame(files.read(FORMAT_1.resolve("model.onnx")).model(), Examples.model(1));
    Examples.assertSame(
        files.readCheckpoint(FORMAT_1.resolve("checkpoint.onnx")), Examples.checkpoint());
  }

  @Test
  void aModelThatCouldNotBeReadDoesNotReplaceAGoodOne() {
    Path file = folder.resolve("model.onnx");
    Model good = Examples.model(1);
    files.write(good, file);
    float[] diverged = good.weights().values();
    diverged[3] = Float.NaN;

    assertThatThrownBy(
            () -> files.write(Examples.model(new Weights(good.network(), diverged)), file))
        .hasMessage(file + ": cannot write: tensor stem/output/kernel holds NaN");
    Examples.assertSame(files.read(file).model(), good);
  }
}
