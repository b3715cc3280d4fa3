package dev.venula.api.engine;

import org.osgi.annotation.versioning.ConsumerType;

/** Runs whole training steps: forward, loss, backward, clipping, update and averaging. */
@ConsumerType
public interface Stepper {
  /**
   * Starts a step. It may return before the step is done, but has finished with the batch's arrays.
   */
  void step(Batch batch, float learningRate, int seed);

  /** Waits for the steps started, and returns the mean loss of those since the last call. */
  double meanLoss();

  /** Waits for the steps started, and returns a copy of the state after them. */
  TrainingState state();
}
