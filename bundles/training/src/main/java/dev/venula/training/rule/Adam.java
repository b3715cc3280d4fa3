package dev.venula.training.rule;

import dev.venula.api.engine.StepRule;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Optimiser;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Adam (Kingma and Ba, ICLR 2015), with decoupled weight decay. */
@Component(service = Optimiser.class)
@PluginId("adam")
public final class Adam extends FormulaOptimiser<StepRule.Adam> {
  @Override
  public Settings defaults() {
    return Settings.of("beta1", 0.9).with("beta2", 0.999).with("epsilon", "1e-8").with("decay", 0);
  }

  @Override
  public int memory(Settings settings) {
    return 2;
  }

  @Override
  StepRule.Adam of(Settings settings) {
    return new StepRule.Adam(
        (float) settings.number("beta1", 0, 0.99999),
        (float) settings.number("beta2", 0, 0.99999),
        (float) settings.number("epsilon", 1e-12, 1),
        decay(settings));
  }

  @Override
  void descend(
      StepRule.Adam adam,
      float[] weights,
      float[] gradients,
      List<float[]> memory,
      int step,
      float rate) {
    float beta1 = adam.beta1();
    float beta2 = adam.beta2();
    float[] first = memory.get(0);
    float[] second = memory.get(1);
    for (int i = 0; i < weights.length; i++) {
      first[i] = flushed(beta1 * first[i] + (1 - beta1) * gradients[i]);
    }
    for (int i = 0; i < weights.length; i++) {
      second[i] = flushed(beta2 * second[i] + (1 - beta2) * gradients[i] * gradients[i]);
    }
    float unbiasedRate = (float) (rate / (1 - StrictMath.pow(beta1, step)));
    float unbias = (float) (1 / (1 - StrictMath.pow(beta2, step)));
    float epsilon = adam.epsilon();
    for (int i = 0; i < weights.length; i++) {
      weights[i] -= unbiasedRate * first[i] / ((float) Math.sqrt(second[i] * unbias) + epsilon);
    }
  }
}
