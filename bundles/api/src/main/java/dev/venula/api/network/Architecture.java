package dev.venula.api.network;

import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Settings;
import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A plug-in that describes a network. It computes nothing, and a trained model does not need it.
 */
@ConsumerType
public interface Architecture extends Plugin {
  /**
   * Builds the graph from the preprocessed photo to its logits, which have the photo's size and
   * {@link Settings#classes} channels. Softmax is left to the caller.
   */
  Node build(Node photo, Settings settings);

  /** Training recipes by name. Each holds only what differs from the trainer's own defaults. */
  default Map<String, Settings> recipes() {
    return Map.of();
  }

  /** Builds and checks the network; {@code settings} override this architecture's defaults. */
  default Network network(int inputChannels, int classes, Settings settings) {
    Settings all = defaults().overriddenBy(settings).with(Settings.CLASSES, classes);
    Network network = new Network(build(Node.input(inputChannels), all));
    if (network.classes() != classes) {
      throw new VenulaException(
          "node %s: the last node has %d channels, but there are %d classes"
              .formatted(network.name(network.output()), network.classes(), classes));
    }
    return network;
  }
}
