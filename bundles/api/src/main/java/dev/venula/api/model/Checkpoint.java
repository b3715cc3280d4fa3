package dev.venula.api.model;

import dev.venula.api.engine.TrainingState;

/**
 * A training run that can go on. Each step's randomness derives from the recipe's seed and the
 * step's number, so those two are the whole random state.
 *
 * @param best the best model on the validation images so far, with the run's recipe
 */
public record Checkpoint(Model best, TrainingState state) {}
