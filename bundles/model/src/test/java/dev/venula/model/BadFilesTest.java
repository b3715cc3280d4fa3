package dev.venula.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import dev.venula.api.VenulaException;
import dev.venula.api.model.ModelFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadFilesTest {
  private final ModelFiles files = new OnnxModelFiles();
  private Path file;
  private byte[] good;

  @BeforeEach
  void writeAGoodFile(@TempDir Path folder) throws IOException {
    file = folder.resolve("model.onnx");
    files.write(Examples.model(1), file);
    good = Files.readAllBytes(file);
  }

  @Test
  void whatIsNoModelIsNamedAsSuch() throws IOException {
    assertThat(refusal(new byte[0])).isEqualTo("the file is empty");
    assertThat(refusal("version https://git-lfs".getBytes(UTF_8)))
        .isEqualTo("it is not a Venula model file");
    assertThatThrownBy(() -> files.read(file.resolveSibling("absent.onnx")))
        .hasMessageEndingWith("absent.onnx: cannot read: no such file or folder");
    assertThatThrownBy(() -> files.read(file.getParent())).isInstanceOf(VenulaException.class);
    assertThatThrownBy(() -> files.readCheckpoint(file)).hasMessageEndingWith("not a checkpoint");
    byte[] foreign = edited().setProducerName("pytorch").clearMetadataProps().build().toByteArray();
    assertThat(refusal(foreign)).contains("without Venula's metadata");
  }

  @Test
  void aFileCutAnywhereIsRefused() {
    for (int length = 1; length < good.length; length++) {
      assertThat(refusal(Arrays.copyOf(good, length))).contains("damaged");
    }
  }

  @Test
  void aChangedBitAnywhereIsRefused() {
    for (int at = 0; at < good.length; at++) {
      byte[] changed = good.clone();
      changed[at] ^= (byte) (1 << (at % 8));
      assertThat(refusal(changed)).isNotBlank();
    }
  }

  @Test
  void aNewerFormatOrOperationAsksForANewerVenula() throws IOException {
    assertThat(refusal(withEntry("format", "2"))).contains("format 2, which needs a newer Venula");
    assertThat(refusal(withNode("Sigmoid", node -> node.setOpType("Gelu\n"))))
        .contains("operation Gelu");
  }

  @Test
  void aSealedFileWithSenselessContentIsRefused() throws IOException {
    assertThat(refusal(withEntry("threshold", "2"))).contains("threshold must lie between");
    assertThat(refusal(withEntry("diameter", "99999"))).contains("working diameter");
    assertThat(refusal(withEntry("step.0", "green"))).contains("green is not pinned");
    assertThat(refusal(withNode("Relu", n -> n.setInput(0, n.getOutput(0)))))
        .contains("no earlier node");
    assertThat(refusal(withNode("MaxPool", n -> n.getAttributeBuilder(0).setInts(0, 1 << 30))))
        .contains("spans over 256");
  }

  @Test
  void aSealedFileWithRandomChangesOpensOrGetsOneLine() throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 1500; i++) {
      byte[] changed = edited().build().toByteArray();
      changed[random.nextInt(changed.length)] = (byte) random.nextInt(128);
      try {
        OnnxModelFiles.decode("m.onnx", "m.onnx", Envelope.sealed(ModelProto.parseFrom(changed)));
      } catch (VenulaException | IOException e) {
        assertThat(e.getMessage()).hasLineCount(1);
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(250);
  }

  @Test
  void whatWouldExhaustMemoryIsRefusedFirst() throws IOException {
    ModelProto.Builder claims = edited();
    claims.getGraphBuilder().getInitializerBuilderList().stream()
        .filter(tensor -> tensor.getName().equals("conv3/kernel"))
        .forEach(tensor -> tensor.setDims(0, 8000));
    assertThat(refusal(Envelope.sealed(claims.build()))).contains("conv3/kernel does not hold");

    ModelProto.Builder crowded = edited();
    crowded
        .getGraphBuilder()
        .addAllNode(Collections.nCopies(600_000, NodeProto.getDefaultInstance()));
    assertThat(refusal(Envelope.sealed(crowded.build()))).contains("damaged");

    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(513L << 20);
    }
    assertThatThrownBy(() -> files.read(file)).hasMessageEndingWith("at most 512 MB");
  }

  /** The good file without its seal. */
  private ModelProto.Builder edited() throws IOException {
    ModelProto.Builder model = ModelProto.parseFrom(good).toBuilder();
    return model.removeMetadataProps(model.getMetadataPropsCount() - 1);
  }

  private byte[] withEntry(String key, String value) throws IOException {
    return Envelope.sealed(new Metadata().put(key, value).addTo(edited()).build());
  }

  private byte[] withNode(String type, Consumer<NodeProto.Builder> change) throws IOException {
    ModelProto.Builder model = edited();
    model.getGraphBuilder().getNodeBuilderList().stream()
        .filter(n -> n.getOpType().equals(type))
        .forEach(change);
    return Envelope.sealed(model.build());
  }

  private static String refusal(byte[] bytes) {
    Throwable thrown = catchThrowable(() -> OnnxModelFiles.decode("m.onnx", "m.onnx", bytes));
    assertThat(thrown).isInstanceOf(VenulaException.class).hasMessageStartingWith("m.onnx: ");
    assertThat(thrown.getMessage()).doesNotContain("\n");
    return thrown.getMessage().substring("m.onnx: ".length());
  }
}
