package dev.venula.model;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import dev.venula.api.VenulaException;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.model.Checkpoint;
import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.files.AtomicFiles;
import dev.venula.files.FileFailures;
import dev.venula.files.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;

/** Models and checkpoints as ONNX files. A checkpoint is a model with a few more tensors. */
@Component
public final class OnnxModelFiles implements ModelFiles {
  private static final String STEPS = "checkpoint.steps";
  private static final String WEIGHTS = "checkpoint.weights";
  private static final String AVERAGE = "checkpoint.average";
  private static final String MEMORY = "checkpoint.memory.";
  private static final int LONGEST_CAUSE = 300;

  @Override
  public StoredModel read(Path file) {
    return decode(String.valueOf(file.getFileName()), file.toString(), bytes(file));
  }

  @Override
  public void write(Model model, Path file) {
    save(file, GraphWriter.write(model.weights()), Metadata.of(model));
  }

  @Override
  public Checkpoint readCheckpoint(Path file) {
    byte[] bytes = bytes(file);
    return naming(file.toString(), () -> checkpoint(Envelope.open(bytes)));
  }

  @Override
  public void writeCheckpoint(Checkpoint checkpoint, Path file) {
    TrainingState state = checkpoint.state();
    GraphProto.Builder graph = GraphWriter.write(checkpoint.best().weights());
    graph.addInitializer(flat(WEIGHTS, state.weights().values()));
    graph.addInitializer(flat(AVERAGE, state.average().values()));
    for (int i = 0; i < state.memory().size(); i++) {
      graph.addInitializer(flat(MEMORY + i, state.memory().get(i)));
    }
    save(file, graph, Metadata.of(checkpoint.best()).put(STEPS, state.steps()));
  }

  /** A model's id: its file's name without folders or the extension. */
  static String id(String fileName) {
    int start = fileName.lastIndexOf('/') + 1;
    int dot = fileName.lastIndexOf('.');
    return fileName.substring(start, dot > start ? dot : fileName.length());
  }

  /** Reads a file's bytes; {@code origin} stands for it in messages. */
  static StoredModel decode(String fileName, String origin, byte[] bytes) {
    Model model = naming(origin, () -> model(Envelope.open(bytes)));
    return new StoredModel(id(fileName), Sha256.of(bytes), model);
  }

  static byte[] bytes(String origin, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes((Limits.FILE_MEGABYTES << 20) + 1);
    checkSize(origin, bytes.length);
    return bytes;
  }

  private static byte[] bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      checkSize(file.toString(), Files.size(file));
      return bytes(file.toString(), in);
    } catch (IOException e) {
      throw FileFailures.of("cannot read", file, e);
    }
  }

  private static void checkSize(String origin, long bytes) {
    if (bytes > (long) Limits.FILE_MEGABYTES << 20) {
      throw new VenulaException(
          origin + ": a model file may be at most " + Limits.FILE_MEGABYTES + " MB");
    }
  }

  /** Reads the bytes back first, so that a good file is never replaced by one that cannot open. */
  private static void save(Path file, GraphProto.Builder graph, Metadata metadata) {
    byte[] bytes = Envelope.wrap(graph, metadata);
    String origin = file + ": cannot write";
    checkSize(origin, bytes.length);
    naming(origin, () -> model(Envelope.open(bytes)));
    AtomicFiles.write(file, bytes);
  }

  private static Model model(ModelProto file) {
    return Metadata.of(file).model(new GraphReader(file.getGraph()).read());
  }

  private static Checkpoint checkpoint(ModelProto file) {
    Metadata metadata = Metadata.of(file);
    if (!metadata.has(STEPS)) {
      throw new VenulaException("it is a finished model, not a checkpoint");
    }
    Model best = model(file);
    Network network = best.network();
    Tensors tensors = new Tensors(file.getGraph());
    List<float[]> memory = new ArrayList<>();
    while (tensors.has(MEMORY + memory.size())) {
      memory.add(tensors.values(MEMORY + memory.size(), network.trainableCount()));
    }
    return new Checkpoint(
        best,
        new TrainingState(
            metadata.integer(STEPS),
            new Weights(network, tensors.values(WEIGHTS, network.weightCount())),
            new Weights(network, tensors.values(AVERAGE, network.weightCount())),
            memory));
  }

  private static TensorProto flat(String name, float[] values) {
    return Tensors.floats(name, List.of(values.length), values);
  }

  /** Turns whatever is wrong with a file into one line, although it may quote the file's text. */
  private static <T> T naming(String origin, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (VenulaException
        | IllegalArgumentException
        | IndexOutOfBoundsException
        | ArithmeticException e) {
      String cause =
          e instanceof VenulaException
              ? "" + e.getMessage()
              : "the model is malformed: " + e.getMessage();
      String line = cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE));
      throw new VenulaException(origin + ": " + line.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "), e);
    }
  }
}
