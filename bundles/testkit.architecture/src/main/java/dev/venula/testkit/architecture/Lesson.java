package dev.venula.testkit.architecture;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import dev.venula.synthetic.SyntheticFundus;
import dev.venula.training.rule.Adam;
import dev.venula.training.rule.CrossEntropyDice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One patch of a synthetic fundus, which any network that can learn at all learns by heart. */
final class Lesson {
  static final int MOST_STEPS = 600;
  static final double PASS_MARK = 0.7;

  private static final int STEPS_PER_EXAM = 20;
  private static final int SIDE = 48;
  private static final int CORNER = 130;
  private static final List<Float> BALANCE = List.of(1f, 1f);

  private final Engine engine;
  private final Tensor photo = Tensor.zeros(1, SIDE, SIDE, 1);
  private final Tensor targets = Tensor.zeros(1, SIDE, SIDE, 2);

  Lesson(Engine engine) {
    this.engine = engine;
    SyntheticFundus fundus = SyntheticFundus.draw(512, 512, 1);
    double[] green = new double[SIDE * SIDE];
    for (int i = 0; i < green.length; i++) {
      int x = CORNER + i % SIDE;
      int y = CORNER + i / SIDE;
      green[i] = fundus.photo().rgb()[3 * (y * fundus.photo().width() + x) + 1] & 255;
      targets.values()[2 * i + (fundus.vessels().contains(x, y) ? 1 : 0)] = 1;
    }
    double mean = Arrays.stream(green).average().orElseThrow();
    double spread =
        Arrays.stream(green).map(value -> Math.abs(value - mean)).average().orElseThrow();
    for (int i = 0; i < green.length; i++) {
      photo.values()[i] = (float) ((green[i] - mean) / spread);
    }
  }

  /** Trains until the network passes, or for the most steps. */
  double f1AfterLearning(Network network) {
    Loss loss = new CrossEntropyDice();
    Optimiser adam = new Adam();
    Weights initial = Weights.initial(network, 1);
    float[] weights = Arrays.copyOf(initial.values(), network.trainableCount());
    List<float[]> memory =
        Stream.generate(() -> new float[weights.length])
            .limit(adam.memory(adam.defaults()))
            .toList();
    Tensor gradients = Tensor.zeros(1, SIDE, SIDE, 2);
    double f1 = 0;
    try (TrainingSession session = engine.openTraining(initial, Precision.FLOAT32)) {
      for (int step = 1; step <= MOST_STEPS && f1 < PASS_MARK; step++) {
        loss.compute(session.forward(photo, step), targets, BALANCE, loss.defaults(), gradients);
        adam.update(weights, session.backward(gradients), memory, step, 0.002f, adam.defaults());
        session.update(weights);
        if (step % STEPS_PER_EXAM == 0) {
          f1 = f1(session.weights());
        }
      }
    }
    return f1;
  }

  private double f1(Weights weights) {
    try (InferenceSession session = engine.openInference(weights)) {
      float[] logits = session.logits(photo).values();
      double hits = 0;
      double predictedPlusLabelled = 0;
      for (int i = 0; i < logits.length; i += 2) {
        int predicted = logits[i + 1] > logits[i] ? 1 : 0;
        hits += predicted * targets.values()[i + 1];
        predictedPlusLabelled += predicted + targets.values()[i + 1];
      }
      return 2 * hits / predictedPlusLabelled;
    }
  }
}
