package dev.venula.engine.plan;

import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Window;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Max-unpooling, onto a skip connection if the two are only added. */
record UnpoolLayer(Node unpool, Optional<Node> skip, Node result) implements Layer {
  @Override
  public List<Node> inputs() {
    return Stream.concat(unpool.inputs().stream(), skip.stream()).toList();
  }

  @Override
  public List<Node> outputs() {
    return List.of(result);
  }

  @Override
  public <M> void forward(Planner<M> plan) {
    View<M> base = skip.map(plan::value).orElse(null);
    plan.add(
        plan.kernels()
            .scatter(
                window(), plan.value(values()), plan.winners(pool()), base, plan.value(result)));
  }

  @Override
  public <M> void backward(Planner<M> plan) {
    View<M> gradient = plan.gradient(result);
    plan.contribute(
        values(), view -> plan.kernels().gather(window(), gradient, plan.winners(pool()), view));
    skip.ifPresent(node -> plan.passOn(gradient, node));
  }

  private Node values() {
    return unpool.inputs().get(0);
  }

  private Node pool() {
    return unpool.inputs().get(1);
  }

  private Window window() {
    return ((MaxPool) pool().operation()).window();
  }
}
