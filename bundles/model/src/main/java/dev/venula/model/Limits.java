package dev.venula.model;

import dev.venula.api.VenulaException;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Parameter.Role;

/** What a model file may ask of the program that opens it. */
final class Limits {
  static final int FILE_MEGABYTES = 512;

  /** Of everything but weights, each byte of which may become an object when it is parsed. */
  static final int STRUCTURE_BYTES = 1 << 20;

  private static final int NODES = 1000;
  private static final int CHANNELS = 8192;
  private static final int WINDOW = 256;
  private static final int ALIGNMENT = 1024;

  private Limits() {}

  static void checkNodes(int count) {
    require(count <= NODES, "it has over " + NODES + " nodes");
  }

  static void checkWindow(String node, int size, int dilation) {
    require((long) size * dilation <= WINDOW, "node " + node + " spans over " + WINDOW + " pixels");
  }

  static void check(Network network) {
    for (Node node : network.nodes()) {
      require(
          network.shape(node).channels() <= CHANNELS,
          "node " + network.name(node) + " has over " + CHANNELS + " channels");
    }
    int alignment = network.alignment();
    require(
        alignment > 0 && alignment <= ALIGNMENT, "its strides need over " + ALIGNMENT + " pixels");
  }

  /** Refuses weights that could only give logits that are not numbers. */
  static void checkValues(Network network, float[] values) {
    for (Parameter parameter : network.parameters()) {
      float least = parameter.role() == Role.VARIANCE ? 0 : -Float.MAX_VALUE;
      for (int i = parameter.offset(), end = i + parameter.size(); i < end; i++) {
        if (!(values[i] >= least && values[i] <= Float.MAX_VALUE)) {
          throw new VenulaException(
              "tensor " + Names.of(network, parameter) + " holds " + values[i]);
        }
      }
    }
  }

  private static void require(boolean holds, String excess) {
    if (!holds) {
      throw new VenulaException("the model is too large: " + excess);
    }
  }
}
