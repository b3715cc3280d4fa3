package dev.venula.it.swapped.optimiser;

import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Optimiser;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Plain gradient descent. */
@Component
@PluginId("descent")
public class Descent implements Optimiser {
  @Override
  public int memory(Settings settings) {
    return 0;
  }

  @Override
  public void update(
      float[] weights,
      float[] gradients,
      List<float[]> memory,
      int step,
      float learningRate,
      Settings settings) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] -= learningRate * gradients[i];
    }
  }
}
