package dev.venula.engine.cuda;

import static dev.venula.engine.cuda.TestEngines.distance;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.engine.Batch;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.Stepper;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import dev.venula.testkit.Trial;
import dev.venula.training.rule.Adam;
import dev.venula.training.rule.CrossEntropyDice;
import dev.venula.training.rule.Sgd;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Steps on the card must be those that the loss and optimiser plug-ins take on the host. */
class CudaStepperTest {
  private static final int STEPS = 5;
  private static final int CLASSES = 3;
  private static final float AVERAGING = 0.2f;
  private static final List<Float> BALANCE = List.of(0.5f, 1f, 3f);
  private static final Loss LOSS = new CrossEntropyDice();
  private static final Settings LOSS_SETTINGS =
      LOSS.defaults().with("balance", 1).with("dice", 0.7);

  @BeforeEach
  void needsGpu() {
    TestEngines.assumeGpu();
  }

  @Test
  void takesAdamsSteps() {
    // A large epsilon keeps Adam from magnifying the rounding of gradients near zero.
    compare(new Adam(), Settings.of("decay", 0.1).with("epsilon", 0.001), Float.POSITIVE_INFINITY);
  }

  @Test
  void takesClippedStepsOfSgd() {
    compare(new Sgd(), Settings.of("decay", 0.1), 0.05f);
  }

  private static void compare(Optimiser optimiser, Settings given, float clipNorm) {
    Settings settings = optimiser.defaults().with(given);
    Node fine = Node.input(2).conv(3, 8).batchNorm().sigmoid();
    Network network =
        new Network(fine.averagePool(2).dropout(0.3).upConv(8).concat(fine).conv(3, CLASSES));
    Weights start = Trial.weights(network, 1);
    List<float[]> memory =
        Stream.generate(() -> new float[network.trainableCount()])
            .limit(optimiser.memory(settings))
            .toList();
    StepRule rule =
        new StepRule(
            LOSS.formula(BALANCE, LOSS_SETTINGS).orElseThrow(),
            optimiser.formula(settings).orElseThrow(),
            clipNorm,
            AVERAGING);
    try (TrainingSession card = TestEngines.CUDA.openTraining(start, Precision.FLOAT32);
        TrainingSession host = TestEngines.CPU.openTraining(start, Precision.FLOAT32)) {
      Stepper stepper =
          card.takeOver(rule, new TrainingState(0, start, start, memory)).orElseThrow();
      float[] trainable = Arrays.copyOf(start.values(), network.trainableCount());
      float[] average = start.values();
      double losses = 0;
      for (int step = 1; step <= STEPS; step++) {
        Batch batch = batch(step);
        float rate = 0.02f * step;
        stepper.step(batch, rate, step);

        Tensor slopes = Trial.noise(2, batch.photos().height(), 9, CLASSES, 0);
        losses +=
            LOSS.compute(
                host.forward(batch.photos(), step),
                batch.targets(),
                BALANCE,
                LOSS_SETTINGS,
                slopes);
        optimiser.update(
            trainable, clipped(host.backward(slopes), clipNorm), memory, step, rate, settings);
        host.update(trainable);
        float[] now = host.weights().values();
        for (int i = 0; i < average.length; i++) {
          average[i] += (1 - StepRule.kept(AVERAGING, step)) * (now[i] - average[i]);
        }
      }
      TrainingState state = stepper.state();
      assertThat(state.steps()).isEqualTo(STEPS);
      assertThat(stepper.meanLoss()).isCloseTo(losses / STEPS, within(1e-4));
      assertThat(state.weights().values()).containsExactly(host.weights().values(), within(1e-4f));
      assertThat(state.average().values()).containsExactly(average, within(1e-4f));
      for (int i = 0; i < memory.size(); i++) {
        assertThat(distance(state.memory().get(i), memory.get(i))).isLessThan(1e-3);
      }
    }
  }

  /** The size changes after three steps, and a quarter of the pixels are not scored. */
  private static Batch batch(int step) {
    int height = step <= 3 ? 7 : 12;
    Tensor targets = Tensor.zeros(2, height, 9, CLASSES);
    Random random = new Random(step);
    for (int pixel = 0; pixel < targets.pixels(); pixel++) {
      if (random.nextInt(4) > 0) {
        float share = random.nextFloat();
        targets.values()[pixel * CLASSES + random.nextInt(CLASSES)] += share;
        targets.values()[pixel * CLASSES + random.nextInt(CLASSES)] += 1 - share;
      }
    }
    return new Batch(Trial.noise(2, height, 9, 2, step), targets);
  }

  private static float[] clipped(float[] gradients, float norm) {
    double length =
        Math.sqrt(
            IntStream.range(0, gradients.length)
                .mapToDouble(i -> gradients[i] * gradients[i])
                .sum());
    for (int i = 0; i < gradients.length; i++) {
      gradients[i] *= (float) Math.min(1, norm / length);
    }
    return gradients;
  }
}
