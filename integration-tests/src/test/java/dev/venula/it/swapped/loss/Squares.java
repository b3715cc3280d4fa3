package dev.venula.it.swapped.loss;

import dev.venula.api.engine.Tensor;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The mean squared difference of logits and targets. */
@Component
@PluginId("squares")
public class Squares implements Loss {
  @Override
  public double compute(
      Tensor logits, Tensor targets, List<Float> balance, Settings settings, Tensor gradients) {
    int count = logits.values().length;
    double sum = 0;
    for (int i = 0; i < count; i++) {
      float error = logits.values()[i] - targets.values()[i];
      gradients.values()[i] = 2 * error / count;
      sum += error * error;
    }
    return sum / count;
  }
}
