package dev.venula.engine.plan;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.Concat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where each node's channels lie. A concatenation's parts are computed straight into their places
 * in it, so most concatenations cost nothing.
 */
final class Layout {
  /** A node's channels start at {@code firstChannel} of the tensor of {@code owner}. */
  record Place(Node owner, int firstChannel) {}

  private final Network network;
  private final Map<Node, List<Node>> consumers = new HashMap<>();
  private final Map<Node, Place> places = new HashMap<>();

  Layout(Network network) {
    this.network = network;
    List<Node> nodes = network.nodes();
    for (Node node : nodes) {
      node.inputs()
          .forEach(
              input -> consumers.computeIfAbsent(input, unused -> new ArrayList<>()).add(node));
    }
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Node concat = nodes.get(i);
      for (int part = 0; isSliced(concat) && part < concat.inputs().size(); part++) {
        places.putIfAbsent(concat.inputs().get(part), slot(concat, part));
      }
    }
  }

  Network network() {
    return network;
  }

  List<Node> consumers(Node node) {
    return consumers.getOrDefault(node, List.of());
  }

  Place place(Node node) {
    return places.getOrDefault(node, new Place(node, 0));
  }

  /** Where a sliced concatenation wants one of its parts. */
  Place slot(Node concat, int part) {
    Place place = place(concat);
    return new Place(place.owner(), place.firstChannel() + partStart(concat, part));
  }

  /**
   * Whether a node is a concatenation of whole padded parts. That leaves gaps after parts of odd
   * widths, which only convolutions can skip.
   */
  boolean isSliced(Node node) {
    if (!(node.operation() instanceof Concat)) {
      return false;
    }
    boolean gapless =
        node.inputs().stream().allMatch(part -> channels(part) % View.CHANNEL_STEP == 0);
    return gapless
        || (!consumers(node).isEmpty()
            && consumers(node).stream().allMatch(ConvolutionLayer::convolves));
  }

  /** The padded number of channels. */
  int width(Node node) {
    return isSliced(node) ? partStart(node, node.inputs().size()) : View.padded(channels(node));
  }

  /** The position in the padded tensor of each real channel. */
  int[] positions(Node node) {
    if (!isSliced(node)) {
      return IntStream.range(0, channels(node)).toArray();
    }
    return IntStream.range(0, node.inputs().size())
        .flatMap(
            part -> {
              int start = partStart(node, part);
              return IntStream.range(start, start + channels(node.inputs().get(part)));
            })
        .toArray();
  }

  int partStart(Node concat, int part) {
    return concat.inputs().subList(0, part).stream()
        .mapToInt(in -> View.padded(channels(in)))
        .sum();
  }

  int channels(Node node) {
    return network.shape(node).channels();
  }
}
