package dev.venula.engine.plan;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import java.util.List;

/**
 * Which logits a tensor's pixel can affect, in the photo's pixels.
 *
 * @param stride the side of the block that the pixel covers
 * @param margin how far beyond that block it reaches
 */
public record Reach(int stride, int margin) {
  public static final Reach EVERYWHERE = new Reach(1, Integer.MAX_VALUE);

  /** The joint reach of nodes of one size. */
  static Reach of(Network network, List<Node> nodes) {
    if (network.halo().isEmpty()) {
      return EVERYWHERE;
    }
    int margin =
        nodes.stream().mapToInt(node -> network.halo(node).orElseThrow()).max().orElseThrow();
    return new Reach(network.shape(nodes.get(0)).stride(), margin);
  }
}
