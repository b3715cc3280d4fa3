package dev.venula.engine.cuda;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Weights;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class StartUpCheckTest {
  private static TrainingSession open(Weights weights) {
    return TestEngines.CPU.openTraining(weights, Precision.FLOAT32);
  }

  @Test
  void refusesAnEngineThatIsSlightlyWrong() {
    Function<Weights, TrainingSession> faulty =
        weights -> {
          float[] values = weights.values();
          values[0] += 0.1f;
          return open(new Weights(weights.network(), values));
        };
    StartUpCheck.compare(StartUpCheckTest::open, StartUpCheckTest::open);
    assertThatThrownBy(() -> StartUpCheck.compare(faulty, StartUpCheckTest::open))
        .isInstanceOf(VenulaException.class)
        .hasMessageStartingWith("its start-up check failed: logits differ");
  }
}
