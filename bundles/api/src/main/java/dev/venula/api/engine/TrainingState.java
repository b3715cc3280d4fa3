package dev.venula.api.engine;

import dev.venula.api.network.Weights;
import java.util.List;

/**
 * Everything that training steps change.
 *
 * @param steps how many have been taken
 * @param average the moving average of the weights and running statistics
 * @param memory what the optimiser remembers: arrays with a value for each trainable weight
 */
public record TrainingState(int steps, Weights weights, Weights average, List<float[]> memory) {
  public TrainingState {
    memory = List.copyOf(memory);
  }
}
