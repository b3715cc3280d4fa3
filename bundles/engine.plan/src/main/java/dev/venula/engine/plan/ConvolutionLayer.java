package dev.venula.engine.plan;

import dev.venula.api.network.Node;
import dev.venula.api.network.Operation;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Parameter.Role;
import dev.venula.api.network.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Convolutions of one input with one window, each with its ReLU, as a single filter. */
final class ConvolutionLayer implements Layer {
  /** A convolution, and the node that it gives once its ReLU, if any, is applied. */
  record Part(Node conv, Node result, float slope) {}

  private final Layout layout;
  private final List<Part> parts;
  private final Node input;
  private final Filter filter;
  private final Reach reach;

  ConvolutionLayer(Layout layout, List<Part> parts) {
    this.layout = layout;
    this.parts = parts;
    Operation operation = parts.get(0).conv().operation();
    Window window = operation instanceof UpConv up ? up.window() : ((Conv) operation).window();
    input = parts.get(0).conv().inputs().get(0);
    filter =
        new Filter(
            window,
            operation instanceof UpConv && window.stride() > 1,
            layout.width(input),
            firstChannel(parts.size()));
    for (int part = 0; part < parts.size(); part++) {
      enter(parts.get(part).conv(), firstChannel(part));
    }
    reach = Reach.of(layout.network(), outputs());
  }

  static boolean convolves(Node node) {
    return node.operation() instanceof Conv || node.operation() instanceof UpConv;
  }

  @Override
  public List<Node> inputs() {
    return List.of(input);
  }

  @Override
  public List<Node> outputs() {
    return parts.stream().map(Part::result).toList();
  }

  @Override
  public <M> void forward(Planner<M> plan) {
    List<Outlet<M>> outlets = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      outlets.add(
          new Outlet<>(
              plan.value(parts.get(i).result()), firstChannel(i), parts.get(i).slope(), false));
    }
    plan.add(plan.kernels().convolve(filter, plan.value(input), outlets, reach));
    if (parts.size() == 1) {
      plan.putGate(parts.get(0).result(), new Gate(0, parts.get(0).slope(), filter.biases()));
    }
  }

  @Override
  public <M> void backward(Planner<M> plan) {
    Kernels<M> kernels = plan.kernels();
    View<M> gradient = gradientBeforeRelus(plan);
    View<M> in = plan.value(input);
    Optional<Sweeper<M>> sweeper = kernels.sweeper();
    if (sweeper.isPresent() && plan.learns(input)) {
      List<Gate> gates = takeInputGates(plan);
      plan.accumulate(
          input,
          (view, adds) ->
              sweeper
                  .get()
                  .sweep(filter.adjoint(), gradient, in, Outlet.linear(view, adds), gates));
      return;
    }
    plan.add(
        filter.isTransposed()
            ? kernels.filterGradient(filter.adjoint(), gradient, in)
            : kernels.filterGradient(filter, in, gradient));
    plan.accumulate(
        input,
        (view, adds) ->
            kernels.convolve(
                filter.adjoint(), gradient, List.of(Outlet.linear(view, adds)), Reach.EVERYWHERE));
  }

  /** The gates of the input, or of its parts, whose gradients come from this layer alone. */
  private List<Gate> takeInputGates(Planner<?> plan) {
    if (layout.consumers(input).size() > parts.size()) {
      return List.of();
    }
    List<Gate> gates = new ArrayList<>();
    plan.takeGate(input).ifPresent(gates::add);
    for (int i = 0; layout.isSliced(input) && i < input.inputs().size(); i++) {
      Node slice = input.inputs().get(i);
      int start = layout.partStart(input, i);
      if (layout.consumers(slice).size() == 1) {
        plan.takeGate(slice).ifPresent(gate -> gates.add(gate.at(start)));
      }
    }
    return gates;
  }

  private <M> View<M> gradientBeforeRelus(Planner<M> plan) {
    View<M> first = plan.gradient(parts.get(0).result());
    if (parts.size() == 1 && plan.takeGate(parts.get(0).result()).isEmpty()) {
      return first;
    }
    View<M> joined =
        parts.size() == 1 && first.isPacked() ? first : plan.temporary(first, filter.outputs());
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      int from = firstChannel(i);
      int to = firstChannel(i + 1);
      plan.add(
          plan.kernels()
              .reluGradient(
                  part.slope(),
                  plan.value(part.result()),
                  plan.gradient(part.result()),
                  joined.slice(from, to - from),
                  Arrays.copyOfRange(filter.biases(), from, to)));
    }
    return joined;
  }

  private int firstChannel(int part) {
    return parts.subList(0, part).stream().mapToInt(earlier -> layout.width(earlier.conv())).sum();
  }

  /** Enters one convolution's weights, which are in ONNX's order, into the filter. */
  private void enter(Node node, int firstOutput) {
    int kernel = layout.network().parameter(node, Role.KERNEL).offset();
    int bias = layout.network().parameter(node, Role.BIAS).offset();
    int[] positions = layout.positions(input);
    int taps = filter.window().taps();
    int filters = layout.channels(node);
    int groups = node.operation() instanceof Conv conv ? conv.groups() : 1;
    int perGroup = positions.length / groups;
    boolean up = node.operation() instanceof UpConv;
    boolean reversed = up && !filter.isTransposed();
    for (int out = 0; out < filters; out++) {
      filter.setBias(firstOutput + out, bias + out);
      int firstInput = out / (filters / groups) * perGroup;
      for (int in = 0; in < perGroup; in++) {
        int start = kernel + (up ? in * filters + out : out * perGroup + in) * taps;
        for (int tap = 0; tap < taps; tap++) {
          filter.setWeight(
              reversed ? taps - 1 - tap : tap,
              positions[firstInput + in],
              firstOutput + out,
              start + tap);
        }
      }
    }
  }
}
