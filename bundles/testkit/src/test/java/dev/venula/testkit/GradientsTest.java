package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.engine.Tensor;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Weights;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GradientsTest {
  /** One pixel through two 1×1 convolutions: the logit is c(ax + b) + d. */
  private final Trial trial =
      new Trial(
          new Weights(new Network(Node.input(1).conv(1, 1).conv(1, 1)), new float[] {2, 3, 5, 7}),
          new Tensor(1, 1, 1, 1, new float[] {11}),
          0);

  private final Tensor one = new Tensor(1, 1, 1, 1, new float[] {1});

  @Test
  void acceptsOnlyTheTrueGradientsAndNamesTheWrongOne() {
    Gradients.check(trial, one, new float[] {55, 5, 25, 1}, 1e-5);

    assertThatThrownBy(() -> Gradients.check(trial, one, new float[] {55, 5, 25.1f, 1}, 1e-3))
        .hasMessageStartingWith("1 of 4 gradients: conv2 KERNEL is off");
    assertThatThrownBy(() -> Gradients.check(trial, one, new float[] {55, Float.NaN, 25, 1}, 1e-3))
        .hasMessageContaining("conv1 BIAS");
  }

  @Test
  void everyCaseIsSmoothAroundItsTrial() {
    for (NetworkCase one : NetworkCase.all()) {
      ReferencePass base = one.trial().training();
      Parameter first = one.network().parameters().get(0);
      double[] step = new Random(1).doubles(first.size(), -4e-8, 4e-8).toArray();
      assertThat(base.nudged(first, step).logits())
          .as(one.toString())
          .containsExactly(base.logits(), within(1e-4))
          .isNotEqualTo(base.logits());
    }
  }
}
