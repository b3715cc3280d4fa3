package dev.venula.api.train;

import dev.venula.api.engine.Batch;
import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.engine.Tensor;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Settings;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A plug-in that says how wrong a batch's logits are. */
@ConsumerType
public interface Loss extends Plugin {
  /**
   * Returns the loss, and writes its gradient.
   *
   * @param targets as {@link Batch#targets} describes them
   * @param balance a weight for each class: the median class's frequency in the training labels,
   *     over its own (Eigen and Fergus, ICCV 2015)
   * @param gradients receives a value for each logit; it holds anything before the call
   */
  double compute(
      Tensor logits, Tensor targets, List<Float> balance, Settings settings, Tensor gradients);

  /** The same loss as a formula that an engine can run by itself, if there is one. */
  default Optional<LossFormula> formula(List<Float> balance, Settings settings) {
    return Optional.empty();
  }
}
