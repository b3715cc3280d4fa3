package dev.venula.engine.plan;

import dev.venula.api.network.Node;
import java.util.List;

/** One node, or several fused, that plans its own forward and backward steps. */
interface Layer {
  List<Node> inputs();

  List<Node> outputs();

  <M> void forward(Planner<M> plan);

  /** Plans the steps from the outputs' gradients to those of the inputs and weights. */
  <M> void backward(Planner<M> plan);

  /** A layer of exactly one node. */
  interface Single extends Layer {
    Node node();

    default Node input() {
      return node().inputs().get(0);
    }

    @Override
    default List<Node> inputs() {
      return node().inputs();
    }

    @Override
    default List<Node> outputs() {
      return List.of(node());
    }
  }
}
