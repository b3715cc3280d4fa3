package dev.venula.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.engine.TrainingState;
import dev.venula.api.model.Checkpoint;
import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small models with something awkward in every field. */
final class Examples {
  private Examples() {}

  static Model model(int seed) {
    Node stem = Node.input(1).conv(3, 4).named("stem/output").leakyRelu(0.1).batchNorm();
    Node pool = stem.maxPool(2);
    Node coarse = pool.groupedConv(3, 4, 2).relu().dropout(0.25);
    Node gate = stem.globalAveragePool().add(stem.globalMaxPool()).sigmoid();
    Node wide = coarse.averagePool(2).dilatedConv(3, 2, 2).upConv(3, 2, 2).upsample(2);
    Node joined = coarse.maxUnpool(pool).multiply(gate).concat(wide);
    return model(weights(new Network(joined.conv(1, 2)), seed));
  }

  static Model model(Weights weights) {
    Choice clahe = new Choice("clahe", OptionalInt.of(2), Settings.of("note", "a, b (c=d)\n"));
    return new Model(
        weights,
        new Preprocessing(640, List.of(Choice.parse("green@1"), clahe)),
        IntStream.range(0, weights.network().classes()).mapToObj(i -> "class, " + i).toList(),
        0.45,
        true,
        new Provenance(
            Choice.parse("tiny@3(width=4)"),
            "org.example.tiny 1.2.0",
            Settings.of("steps", 10).with("loss", "dice, cross-entropy(a.b=1)"),
            "cpu",
            List.of(
                new Provenance.Source("Málaga", 18, 2, "ab12", "", List.of()),
                new Provenance.Source("B", 1, 0, "cd", "St George’s", List.of())),
            Map.of("f1", 0.8125, "roc.auc", 0.98),
            Optional.of("ef56")));
  }

  static Checkpoint checkpoint() {
    Model best = model(1);
    Network network = best.network();
    List<float[]> memory =
        Stream.of(4, 5).map(seed -> values(network.trainableCount(), seed)).toList();
    return new Checkpoint(
        best, new TrainingState(7, weights(network, 2), weights(network, 3), memory));
  }

  static void assertSame(Model actual, Model expected) {
    assertThat(actual.weights().values()).isEqualTo(expected.weights().values());
    assertThat(layers(actual.network())).isEqualTo(layers(expected.network()));
    assertThat(actual).usingRecursiveComparison().ignoringFields("weights").isEqualTo(expected);
  }

  static void assertSame(Checkpoint actual, Checkpoint expected) {
    assertSame(actual.best(), expected.best());
    assertThat(actual.state())
        .usingRecursiveComparison()
        .ignoringFieldsOfTypes(Network.class)
        .isEqualTo(expected.state());
  }

  private static Weights weights(Network network, int seed) {
    return new Weights(network, values(network.weightCount(), seed));
  }

  /** Java specifies this sequence, so files saved long ago can be compared with it. */
  private static float[] values(int count, int seed) {
    Random random = new Random(seed);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat();
    }
    return values;
  }

  private static List<String> layers(Network network) {
    return network.nodes().stream()
        .map(n -> network.name(n) + n.operation() + n.inputs().stream().map(network::name).toList())
        .toList();
  }
}
