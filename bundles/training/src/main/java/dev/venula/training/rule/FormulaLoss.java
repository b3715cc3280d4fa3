package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.engine.Tensor;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import java.util.List;
import java.util.Optional;

/** A loss that is a {@link LossFormula}, computed on the host for engines that do not run it. */
abstract class FormulaLoss implements Loss {
  abstract LossFormula of(List<Float> balance, Settings settings);

  @Override
  public final Optional<LossFormula> formula(List<Float> balance, Settings settings) {
    return Optional.of(of(balance, settings));
  }

  @Override
  public final double compute(
      Tensor logits, Tensor targets, List<Float> balance, Settings settings, Tensor gradients) {
    LossSums sums = new LossSums(of(balance, settings));
    sums.softmax(logits.values(), targets.values(), gradients.values());
    sums.differentiate(targets.values(), gradients.values());
    return sums.loss();
  }

  /** The class weights to the power of the {@code balance} setting: 0 weighs all classes alike. */
  static List<Float> weights(List<Float> balance, Settings settings) {
    double power = settings.number("balance", 0, 1);
    return balance.stream().map(weight -> (float) StrictMath.pow(weight, power)).toList();
  }
}
