package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.engine.Tensor;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What every {@link Loss} must do. */
public abstract class LossContract {
  private static final List<Float> BALANCE = List.of(0.6f, 3f);

  /** Every fifth pixel is not scored. */
  private static final int UNSCORED = 5;

  private record Outcome(double value, Tensor gradients) {}

  protected abstract Loss loss();

  /** The settings to test with. */
  protected Settings settings() {
    return loss().defaults();
  }

  @Test
  final void itsGradientMatchesFiniteDifferences() {
    float step = 0.01f;
    double[] slopes = new double[logits().values().length];
    for (int i = 0; i < slopes.length; i++) {
      Tensor above = logits();
      Tensor below = logits();
      above.values()[i] += step;
      below.values()[i] -= step;
      slopes[i] =
          (compute(above, targets()).value() - compute(below, targets()).value()) / (2 * step);
    }

    Tensor gradients = compute(logits(), targets()).gradients();
    Agreement.assertClose("gradients", gradients, slopes, 0.01);
  }

  @Test
  final void prefersRightLogitsToWrongOnes() {
    assertThat(compute(sure(4), targets()).value())
        .isLessThan(compute(sure(-4), targets()).value());
  }

  @Test
  final void ignoresThePixelsThatAreNotScored() {
    Tensor changed = logits();
    for (int pixel = 0; pixel < changed.pixels(); pixel += UNSCORED) {
      changed.values()[2 * pixel] += 3;
    }

    assertThat(compute(changed, targets()).value())
        .isCloseTo(compute(logits(), targets()).value(), within(1e-6));
  }

  @Test
  final void givesNumbersForExtremeLogitsAndForABatchWithNothingScored() {
    Tensor nothing = like(new float[logits().values().length]);
    for (Outcome outcome :
        List.of(
            compute(sure(200), targets()),
            compute(sure(-200), targets()),
            compute(logits(), nothing))) {
      assertThat(outcome.value()).isFinite();
      Agreement.assertFinite("gradients", outcome.gradients().values());
    }
  }

  @Test
  final void leavesItsArgumentsAsTheyAre() {
    Tensor logits = logits();
    Tensor targets = targets();
    compute(logits, targets);

    assertThat(logits.values()).as("the logits").isEqualTo(logits().values());
    assertThat(targets.values()).as("the targets").isEqualTo(targets().values());
  }

  /** The gradients start as NaN, since a loss must write every one. */
  private Outcome compute(Tensor logits, Tensor targets) {
    float[] gradients = new float[logits.values().length];
    Arrays.fill(gradients, Float.NaN);
    return new Outcome(
        loss().compute(logits, targets, BALANCE, settings(), like(gradients)), like(gradients));
  }

  private static Tensor logits() {
    return Trial.noise(2, 5, 7, 2, 1);
  }

  /** Vessel, background, a pixel that is part of each, and some that are not scored. */
  private static Tensor targets() {
    float[] shares = new float[logits().values().length];
    for (int pixel = 0; pixel < shares.length / 2; pixel++) {
      if (pixel % UNSCORED != 0) {
        shares[2 * pixel + 1] = pixel % 3 == 0 ? 1 : pixel % 7 == 0 ? 0.25f : 0;
        shares[2 * pixel] = 1 - shares[2 * pixel + 1];
      }
    }
    return like(shares);
  }

  /** Logits that agree with the targets or, if {@code strength} is negative, contradict them. */
  private static Tensor sure(float strength) {
    float[] values = targets().values();
    for (int i = 0; i < values.length; i++) {
      values[i] *= strength;
    }
    return like(values);
  }

  private static Tensor like(float[] values) {
    return new Tensor(2, 5, 7, 2, values);
  }
}
