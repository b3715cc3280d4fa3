package dev.venula.training;

import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.StepRule.UpdateFormula;
import dev.venula.api.plugin.Lease;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import java.util.List;
import java.util.Optional;

/**
 * What a step does besides the engine's passes.
 *
 * @param balance the classes' median-frequency weights
 */
record Method(
    Lease<Loss> loss,
    List<Float> balance,
    Lease<Optimiser> optimiser,
    float clipNorm,
    float averaging) {
  /** The same as formulas, if both plug-ins have one. */
  Optional<StepRule> rule() {
    Optional<UpdateFormula> update = optimiser.call(plugin -> plugin.formula(optimiser.settings()));
    return loss.call(plugin -> plugin.formula(balance, loss.settings()))
        .flatMap(formula -> update.map(rule -> new StepRule(formula, rule, clipNorm, averaging)));
  }
}
