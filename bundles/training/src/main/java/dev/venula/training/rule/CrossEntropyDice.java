package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The sum of both. Dice loss already makes up for the rare class, so the classes weigh alike. */
@Component(service = Loss.class)
@PluginId("cross-entropy-dice")
public final class CrossEntropyDice extends FormulaLoss {
  @Override
  public Settings defaults() {
    return Settings.of("balance", 0).with("dice", 1);
  }

  @Override
  LossFormula of(List<Float> balance, Settings settings) {
    return new LossFormula(1, weights(balance, settings), (float) settings.number("dice", 0, 100));
  }
}
