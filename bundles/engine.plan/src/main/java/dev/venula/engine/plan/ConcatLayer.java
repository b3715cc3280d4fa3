package dev.venula.engine.plan;

import dev.venula.api.network.Node;
import java.util.stream.IntStream;

/** Concatenation, which has work to do only for parts that could not be computed in place. */
record ConcatLayer(Node node, Layout layout) implements Layer.Single {
  @Override
  public <M> void forward(Planner<M> plan) {
    Kernels<M> kernels = plan.kernels();
    View<M> out = plan.value(node);
    for (int part : partsToMove()) {
      View<M> in = plan.value(inputs().get(part));
      if (layout.isSliced(node)) {
        plan.add(kernels.copy(in, slot(out, part)));
      } else if (part == 0) {
        plan.add(mixChannels(kernels, shift(part), in, out));
      } else {
        View<M> shifted = plan.temporary(out, out.channels());
        plan.add(mixChannels(kernels, shift(part), in, shifted));
        plan.add(kernels.add(shifted, out, out));
      }
    }
  }

  @Override
  public <M> void backward(Planner<M> plan) {
    View<M> gradient = plan.gradient(node);
    for (int part : partsToMove()) {
      if (layout.isSliced(node)) {
        plan.passOn(slot(gradient, part), inputs().get(part));
      } else {
        plan.contribute(
            inputs().get(part),
            view -> mixChannels(plan.kernels(), shift(part).transposed(), gradient, view));
      }
    }
  }

  private int[] partsToMove() {
    return IntStream.range(0, inputs().size())
        .filter(
            part ->
                !layout.isSliced(node)
                    || !layout.place(inputs().get(part)).equals(layout.slot(node, part)))
        .toArray();
  }

  private <M> View<M> slot(View<M> whole, int part) {
    return whole.slice(layout.partStart(node, part), layout.width(inputs().get(part)));
  }

  private Mixing shift(int part) {
    int first = inputs().subList(0, part).stream().mapToInt(layout::channels).sum();
    Node in = inputs().get(part);
    return Mixing.shift(layout.width(in), layout.width(node), first, layout.channels(in));
  }

  private static <M> Runnable mixChannels(
      Kernels<M> kernels, Mixing channels, View<M> in, View<M> out) {
    return kernels.mix(
        Mixing.identity(in.height()), Mixing.identity(in.width()), channels, in, out);
  }
}
