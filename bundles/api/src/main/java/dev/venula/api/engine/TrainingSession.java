package dev.venula.api.engine;

import dev.venula.api.network.Weights;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A network being trained, holding memory until it is closed. It serves one thread at a time, which
 * may be another at each call.
 */
@ConsumerType
public interface TrainingSession extends AutoCloseable {
  /**
   * The logits of a batch in a new tensor, with dropout on and batch norm using the batch's own
   * statistics. It moves the running statistics.
   *
   * @param seed decides which values dropout zeroes
   */
  Tensor forward(Tensor photos, int seed);

  /**
   * The gradient of each trainable weight, in a new array, given the gradient of the last forward
   * pass's logits. It may be called once for each forward pass.
   */
  float[] backward(Tensor logitGradients);

  /** The current weights and running statistics. */
  Weights weights();

  /** Replaces the trainable weights, and leaves the running statistics. */
  void update(float[] trainable);

  /**
   * Offers the engine whole steps, so that logits and gradients need not leave its device. If it
   * accepts, this session is used only through the stepper, until it is closed.
   *
   * @param from where to go on from; its weights are this session's
   */
  default Optional<Stepper> takeOver(StepRule rule, TrainingState from) {
    return Optional.empty();
  }

  @Override
  void close();
}
