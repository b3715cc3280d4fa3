package dev.venula.benchmark;

import com.google.gson.Gson;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.MaxUnpool;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Weights;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Hands a network and its weights to PyTorch, in {@code peer.py}. */
final class Torch {
  /** What to time, {@code repeats} times in each turn. */
  record Job(
      boolean training,
      String device,
      int batch,
      int height,
      int width,
      int repeats,
      boolean channelsLast,
      boolean compile) {
    static Job inference(int height, int width) {
      return new Job(false, "cpu", 1, height, width, 1, true, false);
    }

    static Job gpuInference(int side) {
      return new Job(false, "cuda", 1, side, side, 1, true, false);
    }

    static Job training(String device, int side, int repeats) {
      return new Job(true, device, 8, side, side, repeats, true, false);
    }

    Job channelsFirst() {
      return new Job(training, device, batch, height, width, repeats, false, compile);
    }

    Job compiled() {
      return new Job(training, device, batch, height, width, repeats, channelsLast, true);
    }
  }

  private Torch() {}

  static Contestant start(Bench bench, Weights weights, Job job) {
    return new Subprocess(command(bench, weights, job));
  }

  static List<String> command(Bench bench, Weights weights, Job job) {
    Path script = bench.newPath("peer.py");
    Path values = bench.newPath("weights");
    Path description = bench.newPath("job.json");
    Network network = weights.network();
    ByteBuffer bytes =
        ByteBuffer.allocate(network.weightCount() * Float.BYTES).order(ByteOrder.nativeOrder());
    bytes.asFloatBuffer().put(weights.values());
    try (InputStream source = Objects.requireNonNull(Torch.class.getResourceAsStream("peer.py"))) {
      Files.copy(source, script);
      Files.write(values, bytes.array());
      Files.writeString(
          description,
          new Gson()
              .toJson(
                  Map.of(
                      "job",
                      job,
                      "threads",
                      Bench.THREADS,
                      "weights",
                      values.toString(),
                      "nodes",
                      network.nodes().stream().map(node -> describe(network, node)).toList())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.of(bench.python, script.toString(), description.toString());
  }

  private static Map<String, Object> describe(Network network, Node node) {
    List<Node> nodes = network.nodes();
    List<Node> later = nodes.subList(nodes.indexOf(node) + 1, nodes.size());
    return Map.of(
        "kind", node.operation().getClass().getSimpleName(),
        "operation", node.operation(),
        "channels", network.shape(node).channels(),
        "inputs", node.inputs().stream().map(nodes::indexOf).toList(),
        "lastReaderOf",
            node.inputs().stream()
                .distinct()
                .filter(input -> later.stream().noneMatch(user -> user.inputs().contains(input)))
                .map(nodes::indexOf)
                .toList(),
        "unpooled",
            later.stream()
                .anyMatch(
                    user ->
                        user.operation() instanceof MaxUnpool && user.inputs().get(1).equals(node)),
        "parameters",
            network.parameters().stream()
                .filter(p -> p.node().equals(node))
                .collect(Collectors.toMap(Parameter::role, Parameter::offset)));
  }
}
