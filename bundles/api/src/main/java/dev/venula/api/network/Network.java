package dev.venula.api.network;

import dev.venula.api.VenulaException;
import dev.venula.api.network.Operation.AveragePool;
import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.Input;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Operation.Upsample;
import dev.venula.api.network.Parameter.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A checked, immutable graph from a photo to its logits.
 *
 * <p>It takes a photo of any size. The photo is padded with zeros at its right and bottom to the
 * {@link #aligned} size, so that every pooling is exact, and the logits are cropped back.
 */
public final class Network {
  private final List<Node> nodes;
  private final Map<Node, String> names = new HashMap<>();
  private final Map<Node, Shape> shapes = new HashMap<>();
  private final List<Parameter> parameters;

  /**
   * Collects every node that {@code output} depends on.
   *
   * @throws VenulaException naming the first node that does not fit
   */
  public Network(Node output) {
    Set<Node> ordered = new LinkedHashSet<>();
    collect(output, ordered);
    nodes = List.copyOf(ordered);
    Map<String, Integer> counts = new HashMap<>();
    for (Node node : nodes) {
      String kind = node.operation().getClass().getSimpleName().toLowerCase(Locale.ROOT);
      String name = node.label().orElse(kind + counts.merge(kind, 1, Integer::sum));
      if (names.containsValue(name)) {
        throw new VenulaException("node " + name + ": another node has the same name");
      }
      if (node.operation() instanceof Input && !names.isEmpty()) {
        throw new VenulaException("node " + name + ": a network has one input");
      }
      names.put(node, name);
      shapes.put(
          node,
          new ShapeRules(name, node, node.inputs().stream().map(this::shape).toList()).shape());
    }
    if (shape(output).stride() != 1) {
      throw new VenulaException(
          "node " + name(output) + ": the last node must be full size, but has " + shape(output));
    }
    parameters = layOutParameters();
  }

  /** Every node, each after its inputs: the input first and the output last. */
  public List<Node> nodes() {
    return nodes;
  }

  public Node input() {
    return nodes.get(0);
  }

  public Node output() {
    return nodes.get(nodes.size() - 1);
  }

  /** The node's own name, or its kind and number, such as {@code conv3}. Unique in this network. */
  public String name(Node node) {
    return Objects.requireNonNull(names.get(node), "not a node of this network");
  }

  public Shape shape(Node node) {
    return Objects.requireNonNull(shapes.get(node), "not a node of this network");
  }

  public int inputChannels() {
    return shape(input()).channels();
  }

  public int classes() {
    return shape(output()).channels();
  }

  /** The smallest number that every node's stride divides. */
  public int alignment() {
    int alignment = 1;
    for (Shape shape : shapes.values()) {
      int step = alignment;
      while (!shape.isGlobal() && alignment % shape.stride() != 0) {
        alignment += step;
      }
    }
    return alignment;
  }

  /** A width or height, rounded up to a multiple of the {@link #alignment}. */
  public int aligned(int side) {
    int alignment = alignment();
    return (side + alignment - 1) / alignment * alignment;
  }

  /**
   * How many pixels away the photo can affect a logit, at most. Tiles that start at aligned places
   * and overlap by this much give the same result as the whole. Empty if the network pools
   * globally.
   */
  public OptionalInt halo() {
    return halo(input());
  }

  /** The same for any node: how many of the photo's pixels away its output can affect a logit. */
  public OptionalInt halo(Node source) {
    if (shapes.values().stream().anyMatch(Shape::isGlobal)) {
      return OptionalInt.empty();
    }
    Map<Node, Integer> reach = new HashMap<>(Map.of(source, 0));
    for (Node node : nodes) {
      node.inputs().stream()
          .filter(reach::containsKey)
          .mapToInt(reach::get)
          .max()
          .ifPresent(ofInputs -> reach.put(node, ofInputs + ownReach(node)));
    }
    return OptionalInt.of(reach.getOrDefault(output(), 0));
  }

  /** Every parameter in the order of {@link Weights#values}: the trainable ones come first. */
  public List<Parameter> parameters() {
    return parameters;
  }

  public Parameter parameter(Node node, Role role) {
    return parameters.stream()
        .filter(p -> p.node().equals(node) && p.role() == role)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name(node) + " has no " + role));
  }

  /** The number of trainable weights, which is what papers report. */
  public int trainableCount() {
    return parameters.stream().filter(p -> p.role().isTrainable()).mapToInt(Parameter::size).sum();
  }

  /** The same for one node. */
  public int trainableCount(Node node) {
    return parameters.stream()
        .filter(p -> p.node().equals(node) && p.role().isTrainable())
        .mapToInt(Parameter::size)
        .sum();
  }

  /** The number of weights, running statistics included. */
  public int weightCount() {
    return parameters.stream().mapToInt(Parameter::size).sum();
  }

  private static void collect(Node node, Set<Node> ordered) {
    if (!ordered.contains(node)) {
      node.inputs().forEach(input -> collect(input, ordered));
      ordered.add(node);
    }
  }

  /** Photo pixels that a node looks beyond the block that one of its own pixels covers. */
  private int ownReach(Node node) {
    Operation operation = node.operation();
    int from = shape(node.inputs().get(0)).stride();
    int to = shape(node).stride();
    if (operation instanceof Conv conv) {
      return conv.window().padding() * from;
    }
    if (operation instanceof MaxPool pool) {
      return pool.window().padding() * from;
    }
    if (operation instanceof AveragePool pool) {
      return pool.window().padding() * from;
    }
    if (operation instanceof UpConv upConv) {
      return from - to + upConv.window().padding() * to;
    }
    return operation instanceof Upsample ? 2 * from - to : Math.max(0, from - to);
  }

  private List<Parameter> layOutParameters() {
    List<Parameter> all = new ArrayList<>();
    int offset = 0;
    for (boolean trainable : new boolean[] {true, false}) {
      for (Node node : nodes) {
        for (Role role : Role.values()) {
          List<Integer> dimensions = dimensions(node, role);
          if (role.isTrainable() == trainable && !dimensions.isEmpty()) {
            Parameter parameter = new Parameter(node, role, dimensions, offset);
            all.add(parameter);
            offset = Math.addExact(offset, parameter.size());
          }
        }
      }
    }
    return List.copyOf(all);
  }

  /** Empty if the node has no such parameter. */
  private List<Integer> dimensions(Node node, Role role) {
    Operation operation = node.operation();
    int filters = shape(node).channels();
    if (role != Role.KERNEL) {
      boolean convolves = operation instanceof Conv || operation instanceof UpConv;
      return operation instanceof BatchNorm || (convolves && role == Role.BIAS)
          ? List.of(filters)
          : List.of();
    }
    if (operation instanceof Conv conv) {
      int size = conv.window().size();
      return List.of(filters, shape(node.inputs().get(0)).channels() / conv.groups(), size, size);
    }
    if (operation instanceof UpConv upConv) {
      int size = upConv.window().size();
      return List.of(shape(node.inputs().get(0)).channels(), filters, size, size);
    }
    return List.of();
  }
}
