package dev.venula.engine.cuda;

import static dev.venula.engine.cuda.TestEngines.distance;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.venula.api.engine.Precision;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.testkit.Trial;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Timing decides which tactic training uses, so each must be right. */
class TacticsTest {
  /** A few roundings to bfloat16's 8 bits. */
  private static final double TOLERANCE = 0.02;

  @BeforeEach
  void needsGpu() {
    TestEngines.assumeGpu();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fused/1",
        "fused/2",
        "fused/4",
        "bare/1",
        "bare/4",
        "finished/2",
        "finished/4",
        "finished/8",
        "gradient/2",
        "gradient/4",
        "gradient/8"
      })
  void matchesTheCpuEngine(String name) {
    Set<String> chosen = new HashSet<>();
    CudaEngine engine =
        TestEngines.cuda(
            (tactics, launch) -> {
              List<Tactic> all = tactics.toList();
              Tactic tactic =
                  all.stream()
                      .filter(one -> one.name().equals(name))
                      .findFirst()
                      .orElse(all.get(0));
              chosen.add(tactic.name());
              return Optional.of(tactic);
            });
    Node stem = Node.input(1).conv(3, 24).relu().groupedConv(3, 24, 3).relu();
    Node branches =
        stem.conv(1, 4)
            .relu()
            .conv(5, 8)
            .concat(stem.conv(1, 16).leakyRelu(0.1), stem.averagePool(2).upConv(8));
    Weights weights = Trial.weights(new Network(branches.conv(3, 16).relu().conv(1, 2)), 1);
    Tensor photos = Trial.noise(2, 6, 16, 1, 1);

    try (TrainingSession ours = engine.openTraining(weights, Precision.MIXED);
        TrainingSession reference = TestEngines.CPU.openTraining(weights, Precision.FLOAT32)) {
      Tensor logits = reference.forward(photos, 0);
      assertThat(distance(ours.forward(photos, 0).values(), logits.values())).isLessThan(TOLERANCE);
      assertThat(distance(ours.backward(logits), reference.backward(logits))).isLessThan(TOLERANCE);
    }
    assumeTrue(chosen.contains(name), "cuDNN offers no such tactic on this card");
  }
}
