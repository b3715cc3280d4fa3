package dev.venula.engine.plan;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Parameter.Role;
import dev.venula.api.network.Weights;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Rewrites a trained network for inference: without dropout, with batch norm folded into
 * convolutions, and with {@link SubPixels} where they pay.
 */
final class Folding {
  private record Key(Node node, Role role) {}

  private final Network network;
  private final Layout layout;
  private final Map<Key, float[]> values = new HashMap<>();

  /** The node that each copy was made from, under which its values are kept. */
  private final Map<Node, Node> originals = new HashMap<>();

  private Folding(Weights weights) {
    network = weights.network();
    layout = new Layout(network);
    network.parameters().forEach(p -> values.put(new Key(p.node(), p.role()), weights.values(p)));
  }

  static Weights forInference(Weights weights) {
    return new Folding(weights).fold();
  }

  private Weights fold() {
    Map<Node, Node> rebuilt = new HashMap<>();

    for (Node node : network.nodes()) {
      List<Node> inputs = node.inputs().stream().map(rebuilt::get).toList();
      if (node.operation() instanceof Dropout
          || (node.operation() instanceof BatchNorm && folds(node))) {
        rebuilt.put(node, inputs.get(0));
      } else if (SubPixels.suit(node.operation())) {
        rebuilt.put(node, bySubPixels(node, inputs.get(0)));
      } else {
        Node copy = Node.of(node.operation(), inputs).named(network.name(node));
        rebuilt.put(node, copy);
        originals.put(copy, node);
      }
    }
    Network folded = new Network(Objects.requireNonNull(rebuilt.get(network.output())));
    float[] all = new float[folded.weightCount()];
    for (Parameter parameter : folded.parameters()) {
      float[] own =
          values(originals.getOrDefault(parameter.node(), parameter.node()), parameter.role());
      System.arraycopy(own, 0, all, parameter.offset(), own.length);
    }
    return new Weights(folded, all);
  }

  private Node bySubPixels(Node upConv, Node input) {
    int filters = layout.channels(upConv);
    Node places =
        input.conv(3, filters * SubPixels.PLACES).named(network.name(upConv) + " by places");
    values.put(
        new Key(places, Role.KERNEL), SubPixels.kernel(values(upConv, Role.KERNEL), filters));
    values.put(new Key(places, Role.BIAS), new float[filters * SubPixels.PLACES]);
    Node placed = places.upConv(filters).named(network.name(upConv));
    values.put(new Key(placed, Role.KERNEL), SubPixels.placing(filters));
    values.put(new Key(placed, Role.BIAS), values(upConv, Role.BIAS));
    return placed;
  }

  /** Folds a batch norm into a neighbour, if it has one that can take it. */
  private boolean folds(Node norm) {
    Node before = norm.inputs().get(0);
    if (before.operation() instanceof Conv && layout.consumers(before).size() == 1) {
      foldIntoOutputs(norm, before);
      return true;
    }
    // A wider window would see the shift in the image but not in its zero padding.
    List<Node> after = layout.consumers(norm);
    if (after.size() == 1
        && after.get(0).operation() instanceof Conv conv
        && conv.window().size() == 1
        && conv.groups() == 1) {
      foldIntoInputs(norm, after.get(0));
      return true;
    }
    return false;
  }

  private void foldIntoOutputs(Node norm, Node conv) {
    float[] kernel = values(conv, Role.KERNEL);
    float[] bias = values(conv, Role.BIAS);
    int perFilter = kernel.length / bias.length;
    for (int out = 0; out < bias.length; out++) {
      float gain = gain(norm, out);
      bias[out] = bias[out] * gain + shift(norm, out);
      for (int i = out * perFilter; i < (out + 1) * perFilter; i++) {
        kernel[i] *= gain;
      }
    }
  }

  private void foldIntoInputs(Node norm, Node conv) {
    float[] kernel = values(conv, Role.KERNEL);
    float[] bias = values(conv, Role.BIAS);
    int channels = kernel.length / bias.length;
    for (int i = 0; i < kernel.length; i++) {
      bias[i / channels] += kernel[i] * shift(norm, i % channels);
      kernel[i] *= gain(norm, i % channels);
    }
  }

  private float gain(Node norm, int channel) {
    return values(norm, Role.SCALE)[channel]
        / (float) Math.sqrt(values(norm, Role.VARIANCE)[channel] + BatchNorm.EPSILON);
  }

  private float shift(Node norm, int channel) {
    return values(norm, Role.BIAS)[channel]
        - values(norm, Role.MEAN)[channel] * gain(norm, channel);
  }

  private float[] values(Node node, Role role) {
    return Objects.requireNonNull(values.get(new Key(node, role)));
  }
}
