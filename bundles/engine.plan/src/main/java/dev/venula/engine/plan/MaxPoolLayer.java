package dev.venula.engine.plan;

import dev.venula.api.network.Node;
import dev.venula.api.network.Window;

/**
 * Max-pooling.
 *
 * @param undone whether an unpooling needs to know which taps won
 */
record MaxPoolLayer(Node node, Window window, boolean undone) implements Layer.Single {
  @Override
  public <M> void forward(Planner<M> plan) {
    View<M> winners = undone || plan.isTraining() ? plan.winners(node) : null;
    plan.add(plan.kernels().maxPool(window, plan.value(input()), plan.value(node), winners));
  }

  @Override
  public <M> void backward(Planner<M> plan) {
    View<M> gradient = plan.gradient(node);
    plan.accumulate(
        input(),
        (view, adds) ->
            plan.kernels().scatter(window, gradient, plan.winners(node), adds ? view : null, view));
  }
}
