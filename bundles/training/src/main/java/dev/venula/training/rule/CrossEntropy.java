package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Cross-entropy with median-frequency class weights, as both papers train with. */
@Component(service = Loss.class)
@PluginId("cross-entropy")
public final class CrossEntropy extends FormulaLoss {
  @Override
  public Settings defaults() {
    return Settings.of("balance", 1);
  }

  @Override
  LossFormula of(List<Float> balance, Settings settings) {
    return new LossFormula(1, weights(balance, settings), 0);
  }
}
