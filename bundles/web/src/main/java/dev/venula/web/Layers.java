package dev.venula.web;

import dev.venula.api.model.Model;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Architecture;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugins;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A network, layer by layer; {@code model} is empty for a bare architecture. */
record Layers(Optional<ModelCard> model, List<String> recipes, int parameters, List<Layer> layers) {
  private static final int RGB = 3;

  /** {@code stride} is how many times smaller than the photo it is, or 0 for a single pixel. */
  record Layer(
      String name,
      String operation,
      List<String> inputs,
      int channels,
      int stride,
      int parameters) {}

  static Reply ofModel(StoredModel stored) {
    return reply(Optional.of(ModelCard.of(stored)), Set.of(), stored.model().network());
  }

  /** As built for colour photos. */
  static Reply ofArchitecture(Plugins plugins, String choice) {
    try (Lease<Architecture> lease = plugins.lease(Architecture.class, Choice.parse(choice))) {
      Network network =
          lease.call(plugin -> plugin.network(RGB, Model.VESSEL_CLASSES.size(), lease.settings()));
      return reply(Optional.empty(), lease.call(Architecture::recipes).keySet(), network);
    }
  }

  private static Reply reply(Optional<ModelCard> model, Set<String> recipes, Network network) {
    List<Layer> layers = network.nodes().stream().map(node -> layer(network, node)).toList();
    return Reply.json(
        new Layers(model, recipes.stream().sorted().toList(), network.trainableCount(), layers));
  }

  private static Layer layer(Network network, Node node) {
    return new Layer(
        network.name(node),
        node.operation().getClass().getSimpleName(),
        node.inputs().stream().map(network::name).toList(),
        network.shape(node).channels(),
        network.shape(node).stride(),
        network.trainableCount(node));
  }
}
