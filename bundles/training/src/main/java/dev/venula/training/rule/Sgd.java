package dev.venula.training.rule;

import dev.venula.api.engine.StepRule;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Optimiser;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Stochastic gradient descent with momentum and decoupled weight decay. */
@Component(service = Optimiser.class)
@PluginId("sgd")
public final class Sgd extends FormulaOptimiser<StepRule.Sgd> {
  @Override
  public Settings defaults() {
    return Settings.of("momentum", 0.9).with("decay", 0);
  }

  @Override
  public int memory(Settings settings) {
    return 1;
  }

  @Override
  StepRule.Sgd of(Settings settings) {
    return new StepRule.Sgd((float) settings.number("momentum", 0, 0.99999), decay(settings));
  }

  @Override
  void descend(
      StepRule.Sgd sgd,
      float[] weights,
      float[] gradients,
      List<float[]> memory,
      int step,
      float rate) {
    float momentum = sgd.momentum();
    float[] velocity = memory.get(0);
    for (int i = 0; i < weights.length; i++) {
      velocity[i] = flushed(momentum * velocity[i] + gradients[i]);
      weights[i] -= rate * velocity[i];
    }
  }
}
