package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.UpdateFormula;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Optimiser;
import java.util.List;
import java.util.Optional;

/**
 * An optimiser that is an {@link UpdateFormula}, computed on the host for engines that do not run
 * it.
 */
abstract class FormulaOptimiser<F extends UpdateFormula> implements Optimiser {
  private static final float FLOOR = 1e-20f;

  abstract F of(Settings settings);

  /** Moves weights that have already decayed. */
  abstract void descend(
      F formula, float[] weights, float[] gradients, List<float[]> memory, int step, float rate);

  @Override
  public final Optional<UpdateFormula> formula(Settings settings) {
    return Optional.of(of(settings));
  }

  @Override
  public final void update(
      float[] weights,
      float[] gradients,
      List<float[]> memory,
      int step,
      float learningRate,
      Settings settings) {
    F formula = of(settings);
    float kept = 1 - learningRate * formula.weightDecay();
    for (int i = 0; i < weights.length; i++) {
      weights[i] *= kept;
    }
    descend(formula, weights, gradients, memory, step, learningRate);
  }

  static float decay(Settings settings) {
    return (float) settings.number("decay", 0, 10);
  }

  /**
   * An idle weight's momentum decays into subnormal numbers, which many processors take slowly.
   * This rounds values below about 1e-27 to 0, without a branch, so that loops still vectorise.
   */
  static float flushed(float value) {
    return (value + FLOOR) - FLOOR;
  }
}
