package dev.venula.engine.plan;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Shape;
import dev.venula.engine.plan.Layout.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes one {@link Plan}. Layers ask it for views and give it steps; it decides when memory is
 * reused.
 */
final class Planner<M> {
  /** The size of a batch after alignment. */
  record Size(int batch, int height, int width) {}

  private final Layout layout;
  private final Size size;
  private final boolean training;
  private final MemoryPool<M> pool;
  private final Kernels<M> kernels;
  private final Map<Node, View<M>> values = new HashMap<>();
  private final Map<Node, View<M>> gradients = new HashMap<>();
  private final Map<Node, View<M>> winners = new HashMap<>();
  private final List<M> temporaries = new ArrayList<>();
  private final Map<Node, Gate> gates = new HashMap<>();
  private final Set<Node> learning = new HashSet<>();
  private final List<Runnable> steps = new ArrayList<>();

  Planner(Layout layout, Size size, boolean training, MemoryPool<M> pool, Kernels<M> kernels) {
    this.layout = layout;
    this.size = size;
    this.training = training;
    this.pool = pool;
    this.kernels = kernels;
  }

  Plan<M> plan(List<Layer> layers) {
    Network network = layout.network();
    pool.reset();
    View<M> photos = value(network.input());
    List<Runnable> forward = forward(layers);
    View<M> logits = value(network.output());
    // The output is in no concatenation, so it owns its tensor.
    View<M> logitGradients = training ? view(gradients, network.output()) : logits;
    List<Runnable> backward = training ? backward(layers) : List.of();
    pool.trim();
    forward.add(0, kernels.beforeForward());
    if (training) {
      backward.add(0, kernels.beforeBackward());
      backward.add(kernels.afterBackward());
    }
    return new Plan<>(photos, List.copyOf(forward), logits, logitGradients, List.copyOf(backward));
  }

  Kernels<M> kernels() {
    return kernels;
  }

  boolean isTraining() {
    return training;
  }

  void add(Runnable step) {
    steps.add(step);
  }

  View<M> value(Node node) {
    return view(values, node);
  }

  /** Which tap won in each of a max-pool's windows. */
  View<M> winners(Node pool) {
    return winners.computeIfAbsent(pool, this::allocate);
  }

  /** A tensor with the pixels of another, which lasts until the end of the layer being planned. */
  View<M> temporary(View<M> like, int channels) {
    View<M> view = allocate(like.height(), like.width(), channels);
    temporaries.add(view.memory());
    return view;
  }

  /** A node's gradient so far: zero if nothing has contributed to it. */
  View<M> gradient(Node node) {
    Node owner = owner(node);
    if (!gradients.containsKey(owner)) {
      add(kernels.clear(view(gradients, owner)));
    }
    return view(gradients, node);
  }

  /** Whether a node's gradient is needed. */
  boolean learns(Node node) {
    return learning.contains(node);
  }

  /** Notes that a node's finished gradient must go through a gate. */
  void putGate(Node node, Gate gate) {
    gates.put(node, gate);
  }

  /** A node's gate, unless another layer has taken it. Whoever takes it must apply it. */
  Optional<Gate> takeGate(Node node) {
    return Optional.ofNullable(gates.remove(node));
  }

  /** Contributes to a node's gradient with a kernel that is told whether to add or to overwrite. */
  void accumulate(Node node, BiFunction<View<M>, Boolean, Runnable> kernel) {
    if (learning.contains(node)) {
      boolean first = isUntouched(node);
      add(kernel.apply(first ? view(gradients, node) : gradient(node), !first));
    }
  }

  /** Adds a finished tensor to a node's gradient. */
  void passOn(View<M> gradient, Node node) {
    accumulate(
        node,
        (view, adds) -> adds ? kernels.add(gradient, view, view) : kernels.copy(gradient, view));
  }

  /** Contributes to a node's gradient with a kernel that can only overwrite. */
  void contribute(Node node, Function<View<M>, Runnable> kernel) {
    if (learning.contains(node)) {
      contributeAlways(node, kernel);
    }
  }

  void contributeAlways(Node node, Function<View<M>, Runnable> kernel) {
    if (isUntouched(node)) {
      add(kernel.apply(view(gradients, node)));
    } else {
      View<M> share = temporary(value(node), layout.width(node));
      add(kernel.apply(share));
      passOn(share, node);
    }
  }

  private List<Runnable> forward(List<Layer> layers) {
    Map<Node, Layer> lastReaders = new LinkedHashMap<>();
    layers.forEach(layer -> layer.inputs().forEach(input -> lastReaders.put(owner(input), layer)));
    lastReaders.remove(layout.network().output());
    for (Layer layer : layers) {
      layer.forward(this);
      finish(layer, training ? Map.of() : lastReaders);
    }
    return takeSteps();
  }

  private List<Runnable> backward(List<Layer> layers) {
    Network network = layout.network();
    network.parameters().forEach(parameter -> learning.add(parameter.node()));
    network.nodes().stream()
        .filter(node -> node.inputs().stream().anyMatch(learning::contains))
        .forEachOrdered(learning::add);
    Map<Node, Layer> firstWriters = new LinkedHashMap<>();
    layers.forEach(
        layer -> layer.outputs().forEach(output -> firstWriters.putIfAbsent(owner(output), layer)));
    firstWriters.remove(owner(network.input()));
    for (int i = layers.size() - 1; i >= 0; i--) {
      layers.get(i).backward(this);
      finish(layers.get(i), firstWriters);
    }
    return takeSteps();
  }

  /** Gives back a layer's temporaries, and the tensors that it is the last to use. */
  private void finish(Layer layer, Map<Node, Layer> lastUsers) {
    temporaries.forEach(pool::giveBack);
    temporaries.clear();
    lastUsers.forEach(
        (owner, last) -> {
          if (last.equals(layer)) {
            Stream.of(values, gradients, winners)
                .map(views -> views.remove(owner))
                .filter(Objects::nonNull)
                .forEach(view -> pool.giveBack(view.memory()));
          }
        });
  }

  private List<Runnable> takeSteps() {
    List<Runnable> taken = new ArrayList<>(steps);
    steps.clear();
    return taken;
  }

  /**
   * Whether a write to this node's gradient would be the first to its tensor, and cover all of it.
   */
  private boolean isUntouched(Node node) {
    return owner(node).equals(node) && !gradients.containsKey(node);
  }

  private Node owner(Node node) {
    return layout.place(node).owner();
  }

  private View<M> view(Map<Node, View<M>> tensors, Node node) {
    Place place = layout.place(node);
    return tensors
        .computeIfAbsent(place.owner(), this::allocate)
        .slice(place.firstChannel(), layout.width(node));
  }

  private View<M> allocate(Node node) {
    Shape shape = layout.network().shape(node);
    return allocate(shape.side(size.height()), shape.side(size.width()), layout.width(node));
  }

  private View<M> allocate(int height, int width, int channels) {
    M memory = pool.take((long) size.batch() * height * width * channels);
    return new View<>(memory, size.batch(), height, width, channels, 0, channels);
  }
}
