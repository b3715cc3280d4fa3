package dev.venula.engine.plan;

import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.AveragePool;
import dev.venula.api.network.Operation.Upsample;
import dev.venula.api.network.Window;

/**
 * Average pooling, global or not, and bilinear upsampling: one linear map for rows, and one for
 * columns.
 */
record ResampleLayer(Node node) implements Layer.Single {
  @Override
  public <M> void forward(Planner<M> plan) {
    View<M> in = plan.value(input());
    plan.add(
        plan.kernels()
            .mix(
                along(in.height()),
                along(in.width()),
                Mixing.identity(in.channels()),
                in,
                plan.value(node)));
  }

  @Override
  public <M> void backward(Planner<M> plan) {
    View<M> gradient = plan.gradient(node);
    plan.contribute(
        input(),
        view ->
            plan.kernels()
                .mix(
                    along(view.height()).transposed(),
                    along(view.width()).transposed(),
                    Mixing.identity(view.channels()),
                    gradient,
                    view));
  }

  private Mixing along(int side) {
    if (node.operation() instanceof Upsample upsample) {
      return Mixing.interpolation(side, upsample.factor());
    }
    return Mixing.average(
        side,
        node.operation() instanceof AveragePool pool ? pool.window() : new Window(side, side, 1));
  }
}
