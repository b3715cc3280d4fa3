package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Soft Dice loss over the whole batch. */
@Component(service = Loss.class)
@PluginId("dice")
public final class Dice extends FormulaLoss {
  @Override
  LossFormula of(List<Float> balance, Settings settings) {
    return new LossFormula(0, balance, 1);
  }
}
