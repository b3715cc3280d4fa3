package dev.venula.api.train;

import dev.venula.api.engine.StepRule.UpdateFormula;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Settings;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A plug-in that moves weights against their gradients. */
@ConsumerType
public interface Optimiser extends Plugin {
  /** How many values it remembers for each weight. They start at 0, and are kept in checkpoints. */
  int memory(Settings settings);

  /**
   * Takes one step, changing the weights and the memory in place. All arrays have the same length.
   *
   * @param step counted from 1
   */
  void update(
      float[] weights,
      float[] gradients,
      List<float[]> memory,
      int step,
      float learningRate,
      Settings settings);

  /** The same update as a formula that an engine can run by itself, if there is one. */
  default Optional<UpdateFormula> formula(Settings settings) {
    return Optional.empty();
  }
}
