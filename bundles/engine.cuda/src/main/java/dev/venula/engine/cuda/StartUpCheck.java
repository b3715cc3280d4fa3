package dev.venula.engine.cuda;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import java.util.Random;
import java.util.function.Function;

/**
 * One small forward and backward pass on two engines, so that a faulty card or library is never
 * used.
 */
final class StartUpCheck {
  private static final double TOLERANCE = 1e-3;
  private static final int SIDE = 12;

  private StartUpCheck() {}

  /** Throws unless both sessions give the same logits and gradients. */
  static void compare(
      Function<Weights, TrainingSession> candidate, Function<Weights, TrainingSession> reference) {
    // Nothing in it has a kink or a tie, where two right answers could differ.
    Node fine = Node.input(3).conv(3, 8).batchNorm().sigmoid();
    Node coarse = fine.averagePool(2).groupedConv(3, 16, 2).dropout(0.25);
    Weights weights = Weights.initial(new Network(coarse.upConv(8).concat(fine).conv(1, 2)), 1);
    try (TrainingSession ours = candidate.apply(weights);
        TrainingSession theirs = reference.apply(weights)) {
      require("logits", ours.forward(noise(3), 1).values(), theirs.forward(noise(3), 1).values());
      require("gradients", ours.backward(noise(2)), theirs.backward(noise(2)));
    }
  }

  private static Tensor noise(int channels) {
    Tensor tensor = Tensor.zeros(2, SIDE, SIDE, channels);
    Random random = new Random(channels);
    for (int i = 0; i < tensor.values().length; i++) {
      tensor.values()[i] = (float) random.nextGaussian();
    }
    return tensor;
  }

  private static void require(String what, float[] actual, float[] expected) {
    double error = 0;
    double scale = 0;
    for (int i = 0; i < expected.length; i++) {
      error = Math.max(error, Math.abs(actual[i] - expected[i]));
      scale = Math.max(scale, Math.abs(expected[i]));
    }
    if (!(error <= TOLERANCE * scale)) {
      throw new VenulaException(
          "its start-up check failed: %s differ from the cpu engine's by %.2g of their size"
              .formatted(what, error / scale));
    }
  }
}
