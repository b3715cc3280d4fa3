package dev.venula.training.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.engine.Tensor;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
  private static final float[] LOGITS = {0.5f, -1, 2, 1, 0, -0.5f, 3, 1, 0, -2, 0.25f, 1};
  private static final float[] TARGETS = {1, 0, 0, 0.25f, 0.75f, 0, 0, 0, 0, 0, 0.5f, 0.5f};
  private static final List<Float> BALANCE = List.of(0.5f, 2f, 4f);

  /** The figures are PyTorch's, in float64. */
  @Test
  void lossesFollowTheStepRulesFormulas() {
    float[] gradients = new float[12];

    assertThat(loss(new CrossEntropy(), LOGITS, TARGETS, gradients))
        .isCloseTo(1.002075, within(1e-5));
    assertThat(loss(new Dice(), LOGITS, TARGETS, gradients)).isCloseTo(0.438541, within(1e-5));
  }

  static Stream<Loss> losses() {
    return Stream.of(new CrossEntropy(), new Dice(), new CrossEntropyDice());
  }

  @ParameterizedTest
  @MethodSource("losses")
  void gradientsMatchFiniteDifferences(Loss loss) {
    float[] gradients = new float[12];
    Arrays.fill(gradients, Float.NaN);
    loss(loss, LOGITS, TARGETS, gradients);

    for (int i = 0; i < LOGITS.length; i++) {
      float[] moved = LOGITS.clone();
      moved[i] += 0.01f;
      double above = loss(loss, moved, TARGETS, new float[12]);
      moved[i] -= 0.02f;
      double below = loss(loss, moved, TARGETS, new float[12]);
      assertThat((double) gradients[i]).isCloseTo((above - below) / 0.02, within(3e-5));
    }
  }

  @ParameterizedTest
  @MethodSource("losses")
  void aBatchWithNoScoredPixelTeachesNothing(Loss loss) {
    float[] gradients = LOGITS.clone();

    assertThat(loss(loss, LOGITS, new float[12], gradients)).isZero();
    assertThat(gradients).containsExactly(new float[12], within(0f));
  }

  @Test
  void adamAgreesWithPyTorchsAdamW() {
    assertThat(afterThreeSteps(new Adam()))
        .containsExactly(new float[] {0.774434f, -1.850522f}, within(1e-5f));
  }

  /** Velocities are 0.5, 0.7, −0.37 and −1, 1.1, 0.99; each step first keeps 98% of a weight. */
  @Test
  void sgdDecaysAndThenFollowsItsVelocity() {
    assertThat(afterThreeSteps(new Sgd()))
        .containsExactly(new float[] {0.861572f, -1.993144f}, within(1e-5f));
  }

  private static float[] afterThreeSteps(Optimiser optimiser) {
    Settings settings = optimiser.defaults().with("decay", 0.2);
    List<float[]> memory =
        Stream.generate(() -> new float[2]).limit(optimiser.memory(settings)).toList();
    float[] weights = {1, -2};
    float[][] gradients = {{0.5f, -1}, {0.25f, 2}, {-1, 0}};
    for (int step = 0; step < gradients.length; step++) {
      optimiser.update(weights, gradients[step], memory, step + 1, 0.1f, settings);
    }
    return weights;
  }

  private static double loss(Loss loss, float[] logits, float[] targets, float[] gradients) {
    return loss.compute(
        new Tensor(1, 2, 2, 3, logits),
        new Tensor(1, 2, 2, 3, targets),
        BALANCE,
        loss.defaults(),
        new Tensor(1, 2, 2, 3, gradients));
  }
}
