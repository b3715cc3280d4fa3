package dev.venula.model;

import dev.venula.api.network.Network;
import dev.venula.api.network.Parameter;
import java.util.Locale;

/**
 * The names of a file's tensors. A node's own are its name, a slash and one word, so they cannot
 * clash whatever an architecture calls its nodes.
 */
final class Names {
  static final String PHOTO = "photo";
  static final String LOGITS = "logits";
  static final String PROBABILITIES = "probabilities";

  /** Ends the name of what a network's node computes. Other ONNX nodes only serve those. */
  static final String OUTPUT = "/output";

  /** Ends the name of where a max-pool found its maxima. */
  static final String INDICES = "/indices";

  private Names() {}

  static String of(Network network, Parameter parameter) {
    return network.name(parameter.node()) + "/" + parameter.role().name().toLowerCase(Locale.ROOT);
  }
}
