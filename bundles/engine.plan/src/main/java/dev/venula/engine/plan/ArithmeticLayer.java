package dev.venula.engine.plan;

import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.Add;

/** Adding and multiplying. An input that is broadcast is first spread to the full shape. */
record ArithmeticLayer(Node node, Layout layout) implements Layer.Single {
  @Override
  public <M> void forward(Planner<M> plan) {
    View<M> a = spread(plan, inputs().get(0));
    View<M> b = spread(plan, inputs().get(1));
    View<M> out = plan.value(node);
    plan.add(
        node.operation() instanceof Add
            ? plan.kernels().add(a, b, out)
            : plan.kernels().multiply(a, b, out));
  }

  @Override
  public <M> void backward(Planner<M> plan) {
    for (int side = 0; side < 2; side++) {
      Node input = inputs().get(side);
      View<M> full = fullGradient(plan, inputs().get(1 - side));
      if (isBroadcast(input)) {
        plan.contribute(
            input,
            view ->
                plan.kernels()
                    .mix(
                        along(view.height(), full.height()).transposed(),
                        along(view.width(), full.width()).transposed(),
                        channels(input).transposed(),
                        full,
                        view));
      } else {
        plan.passOn(full, input);
      }
    }
  }

  /** The gradient of one input after spreading, given the other input. */
  private <M> View<M> fullGradient(Planner<M> plan, Node other) {
    View<M> gradient = plan.gradient(node);
    if (node.operation() instanceof Add) {
      return gradient;
    }
    View<M> product = plan.temporary(gradient, gradient.channels());
    plan.add(plan.kernels().multiply(gradient, spread(plan, other), product));
    return product;
  }

  private <M> View<M> spread(Planner<M> plan, Node input) {
    View<M> in = plan.value(input);
    if (!isBroadcast(input)) {
      return in;
    }
    View<M> full = plan.temporary(plan.value(node), layout.width(node));
    plan.add(
        plan.kernels()
            .mix(
                along(in.height(), full.height()),
                along(in.width(), full.width()),
                channels(input),
                in,
                full));
    return full;
  }

  private boolean isBroadcast(Node input) {
    return !layout.network().shape(input).equals(layout.network().shape(node));
  }

  private Mixing channels(Node input) {
    return layout.channels(input) == layout.channels(node)
        ? Mixing.identity(layout.width(node))
        : Mixing.spread(layout.width(input), layout.width(node), layout.channels(node));
  }

  private static Mixing along(int side, int fullSide) {
    return side == fullSide ? Mixing.identity(side) : Mixing.spread(side, fullSide, fullSide);
  }
}
