package dev.venula.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.testkit.EngineContract;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CudaEngineTest extends EngineContract {
  @BeforeEach
  void needsGpu() {
    TestEngines.assumeGpu();
  }

  @Override
  protected Engine engine() {
    return TestEngines.CUDA;
  }

  @Test
  void suggestsASmallerBatchWhenOutOfMemoryAndGoesOn() {
    Node wide = Node.input(1).conv(1, 2048);
    for (int i = 0; i < 3; i++) {
      wide = wide.sigmoid();
    }
    Weights weights = Weights.initial(new Network(wide.conv(1, 2)), 1);
    try (TrainingSession session = engine().openTraining(weights, Precision.FLOAT32)) {
      assertThatThrownBy(() -> session.forward(Tensor.zeros(16, 2048, 2048, 1), 0))
          .isInstanceOf(VenulaException.class)
          .hasMessage("the GPU is out of memory for batches of 16×2048×2048; try --set batch=8");
      assertThat(session.forward(Tensor.zeros(1, 8, 8, 1), 0).values()).hasSize(128);
    }
  }
}
