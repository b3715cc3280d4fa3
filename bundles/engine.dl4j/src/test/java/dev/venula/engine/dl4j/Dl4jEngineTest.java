package dev.venula.engine.dl4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.testkit.Agreement;
import dev.venula.testkit.EngineContract;
import dev.venula.testkit.NetworkCase;
import dev.venula.testkit.Trial;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class Dl4jEngineTest extends EngineContract {
  private static final Engine ENGINE = new Dl4jEngine(() -> 1);

  @Override
  protected Engine engine() {
    return ENGINE;
  }

  @Test
  void anInterruptEndsInferenceAndLeavesTheSessionUsable() {
    Trial trial = NetworkCase.all().get(0).trial();
    try (InferenceSession session = ENGINE.openInference(trial.weights())) {
      Thread.currentThread().interrupt();
      Throwable thrown = catchThrowable(() -> session.logits(trial.photos()));

      assertThat(Thread.interrupted()).isTrue();
      assertThat(thrown).isInstanceOf(CancellationException.class);
      Agreement.assertClose(
          "logits", session.logits(trial.photos()), trial.inference().logits(), Agreement.FLOAT32);
    }
  }
}
