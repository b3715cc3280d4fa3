package dev.venula.engine.plan;

import dev.venula.api.VenulaException;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation;
import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Operation.GlobalMaxPool;
import dev.venula.api.network.Operation.Relu;
import dev.venula.api.network.Operation.Sigmoid;
import dev.venula.api.network.Parameter.Role;
import java.util.stream.IntStream;

/**
 * The operations that are one kernel forward and one back: ReLU, sigmoid, dropout, batch norm and
 * global max.
 */
record UnaryLayer(Node node, Network network) implements Layer.Single {
  @Override
  public <M> void forward(Planner<M> plan) {
    Kernels<M> kernels = plan.kernels();
    View<M> in = plan.value(input());
    View<M> out = plan.value(node);
    Operation operation = node.operation();
    if (operation instanceof Relu relu) {
      plan.add(kernels.relu(relu.slope(), in, out));
    } else if (operation instanceof Sigmoid) {
      plan.add(kernels.sigmoid(in, out));
    } else if (operation instanceof Dropout dropout) {
      plan.add(dropout(kernels, dropout, in, out));
    } else if (operation instanceof BatchNorm) {
      plan.add(kernels.normalise(site(), plan.isTraining(), in, out));
    } else if (operation instanceof GlobalMaxPool) {
      plan.add(kernels.globalMax(in, out));
    } else {
      throw new VenulaException(
          "node " + network.name(node) + ": this engine cannot run " + operation);
    }
  }

  @Override
  public <M> void backward(Planner<M> plan) {
    Kernels<M> kernels = plan.kernels();
    View<M> in = plan.value(input());
    View<M> out = plan.value(node);
    View<M> gradient = plan.gradient(node);
    Operation operation = node.operation();
    if (operation instanceof Relu relu) {
      int[] noBiases = IntStream.range(0, out.channels()).map(channel -> Filter.NONE).toArray();
      plan.contribute(
          input(), view -> kernels.reluGradient(relu.slope(), out, gradient, view, noBiases));
    } else if (operation instanceof Sigmoid) {
      plan.contribute(input(), view -> kernels.sigmoidGradient(out, gradient, view));
    } else if (operation instanceof Dropout dropout) {
      plan.contribute(input(), view -> dropout(kernels, dropout, gradient, view));
    } else if (operation instanceof BatchNorm) {
      // Its own weights need their gradients even where its input needs none.
      plan.contributeAlways(input(), view -> kernels.normaliseGradient(site(), in, gradient, view));
    } else {
      plan.contribute(input(), view -> kernels.globalMaxGradient(in, gradient, view));
    }
  }

  private <M> Runnable dropout(Kernels<M> kernels, Dropout dropout, View<M> in, View<M> out) {
    return kernels.dropout(
        dropout, network.nodes().indexOf(node), network.shape(node).channels(), in, out);
  }

  private Normalisation site() {
    return new Normalisation(
        network.shape(node).channels(),
        offset(Role.SCALE),
        offset(Role.BIAS),
        offset(Role.MEAN),
        offset(Role.VARIANCE));
  }

  private int offset(Role role) {
    return network.parameter(node, role).offset();
  }
}
