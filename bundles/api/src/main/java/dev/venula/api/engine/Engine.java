package dev.venula.api.engine;

import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Plugin;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A plug-in that computes networks. Of those that can, the highest service ranking is used. */
@ConsumerType
public interface Engine extends Plugin {
  /** Why this engine cannot work on this machine; empty if it can. Quick after the first call. */
  default Optional<String> whyUnavailable() {
    return Optional.empty();
  }

  /** Why this engine cannot run this network; empty if it can. */
  default Optional<String> whyDeclined(Network network) {
    return Optional.empty();
  }

  /** Opens a session that computes in float32. */
  InferenceSession openInference(Weights weights);

  /** Opens a session that starts from these weights. */
  TrainingSession openTraining(Weights weights, Precision precision);
}
