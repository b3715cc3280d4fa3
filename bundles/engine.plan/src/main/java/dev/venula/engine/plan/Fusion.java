package dev.venula.engine.plan;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation;
import dev.venula.api.network.Operation.Add;
import dev.venula.api.network.Operation.AveragePool;
import dev.venula.api.network.Operation.Concat;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.GlobalAveragePool;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Operation.MaxUnpool;
import dev.venula.api.network.Operation.Multiply;
import dev.venula.api.network.Operation.Relu;
import dev.venula.api.network.Operation.Upsample;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Groups a network's nodes into layers, fusing those that would only pass a tensor through memory.
 */
final class Fusion {
  private final Layout layout;
  private final Set<Node> planned = new HashSet<>();

  private Fusion(Layout layout) {
    this.layout = layout;
  }

  static List<Layer> layers(Layout layout) {
    Fusion fusion = new Fusion(layout);
    List<Layer> layers = new ArrayList<>();
    for (Node node : layout.network().nodes()) {
      if (!node.inputs().isEmpty()
          && !fusion.planned.contains(node)
          && !fusion.isFusedIntoAdd(node)) {
        layers.add(fusion.layer(node));
      }
    }
    return layers;
  }

  private Layer layer(Node node) {
    Operation operation = node.operation();
    if (ConvolutionLayer.convolves(node)) {
      return new ConvolutionLayer(layout, siblings(node).stream().map(this::withRelu).toList());
    }
    if (operation instanceof MaxPool pool) {
      boolean undone =
          layout.consumers(node).stream().anyMatch(user -> user.operation() instanceof MaxUnpool);
      return new MaxPoolLayer(node, pool.window(), undone);
    }
    if (operation instanceof MaxUnpool) {
      return new UnpoolLayer(node, Optional.empty(), node);
    }
    if (operation instanceof Add || operation instanceof Multiply) {
      return arithmetic(node);
    }
    if (operation instanceof Concat) {
      return new ConcatLayer(node, layout);
    }
    if (operation instanceof AveragePool
        || operation instanceof GlobalAveragePool
        || operation instanceof Upsample) {
      return new ResampleLayer(node);
    }
    return new UnaryLayer(node, layout.network());
  }

  /**
   * The convolutions that can share one pass over this one's input, as an inception block's can.
   */
  private List<Node> siblings(Node node) {
    if (!(node.operation() instanceof Conv conv) || conv.groups() > 1) {
      return List.of(node);
    }
    return layout.consumers(node.inputs().get(0)).stream()
        .filter(
            user ->
                user.operation() instanceof Conv other
                    && other.groups() == 1
                    && other.window().equals(conv.window()))
        .toList();
  }

  private ConvolutionLayer.Part withRelu(Node conv) {
    planned.add(conv);
    List<Node> users = layout.consumers(conv);
    if (users.size() == 1 && users.get(0).operation() instanceof Relu relu) {
      planned.add(users.get(0));
      return new ConvolutionLayer.Part(conv, users.get(0), relu.slope());
    }
    return new ConvolutionLayer.Part(conv, conv, Outlet.LINEAR);
  }

  private Layer arithmetic(Node node) {
    for (int side = 0; side < 2; side++) {
      if (isFusedIntoAdd(node.inputs().get(side))) {
        return new UnpoolLayer(
            node.inputs().get(side), Optional.of(node.inputs().get(1 - side)), node);
      }
    }
    return new ArithmeticLayer(node, layout);
  }

  /** Whether this is an unpooling that is only added to a skip connection of its own shape. */
  private boolean isFusedIntoAdd(Node node) {
    List<Node> users = layout.consumers(node);
    if (!(node.operation() instanceof MaxUnpool)
        || users.size() != 1
        || !(users.get(0).operation() instanceof Add)) {
      return false;
    }
    Network network = layout.network();
    return users.get(0).inputs().stream()
        .filter(other -> !other.equals(node))
        .allMatch(
            other ->
                network.shape(other).equals(network.shape(node))
                    && !(other.operation() instanceof MaxUnpool));
  }
}
