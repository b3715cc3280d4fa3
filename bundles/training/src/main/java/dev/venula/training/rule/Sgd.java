package dev.venula.training.rule;

import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.StepRule.UpdateFormula;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Optimiser;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Stochastic gradient descent with momentum and decoupled weight decay. */
@Component
@PluginId("sgd")
public final class Sgd implements Optimiser {
  @Override
  public Settings defaults() {
    return Settings.of("momentum", 0.9).with("decay", 0);
  }

  @Override
  public int memory(Settings settings) {
    return 1;
  }

  @Override
  public Optional<UpdateFormula> formula(Settings settings) {
    return Optional.of(of(settings));
  }

  @Override
  public void update(
      float[] weights,
      float[] gradients,
      List<float[]> memory,
      int step,
      float learningRate,
      Settings settings) {
    StepRule.Sgd sgd = of(settings);
    float momentum = sgd.momentum();
    float kept = 1 - learningRate * sgd.weightDecay();
    float[] velocity = memory.get(0);
    for (int i = 0; i < weights.length; i++) {
      velocity[i] = Subnormals.flush(momentum * velocity[i] + gradients[i]);
      weights[i] = kept * weights[i] - learningRate * velocity[i];
    }
  }

  private static StepRule.Sgd of(Settings settings) {
    return new StepRule.Sgd(
        (float) settings.number("momentum", 0, 0.99999), (float) settings.number("decay", 0, 10));
  }
}
