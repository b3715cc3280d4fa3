package dev.venula.api.model;

import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.api.preprocess.Preprocessing;
import java.util.List;

/**
 * Everything that decides a segmentation.
 *
 * @param preprocessing with every step pinned
 * @param classes a name for each output channel, the background first
 * @param threshold the probability from which a pixel is a vessel
 * @param flips whether logits are averaged over the photo's four mirror images, at four times the
 *     cost
 */
public record Model(
    Weights weights,
    Preprocessing preprocessing,
    List<String> classes,
    double threshold,
    boolean flips,
    Provenance provenance) {
  public static final List<String> VESSEL_CLASSES = List.of("background", "vessel");

  public Model {
    classes = List.copyOf(classes);
    if (classes.size() != weights.network().classes()) {
      throw new IllegalArgumentException(
          "the network has " + weights.network().classes() + " classes, not " + classes);
    }
    if (!(threshold > 0 && threshold < 1)) {
      throw new IllegalArgumentException("the threshold must lie between 0 and 1: " + threshold);
    }
  }

  public Network network() {
    return weights.network();
  }
}
