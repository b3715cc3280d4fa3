package dev.venula.engine.cuda;

import dev.venula.api.engine.Batch;
import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.StepRule.Adam;
import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.engine.StepRule.Sgd;
import dev.venula.api.engine.Stepper;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.engine.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whole training steps on the card, each one launch of a captured graph. Only batches cross the
 * bus.
 */
final class CudaStepper implements Stepper {
  /** The struct {@code Sums} of {@code stepping.cu}. */
  private static final int SUMS_FLOATS = 17;

  private final CudaTraining session;
  private final CudaDevice device;
  private final StepRule rule;
  private final Network network;
  private final Buffer average;
  private final List<Buffer> memory;
  private final Buffer classWeights;
  private final Buffer sums;
  private final Buffer lossTotal;
  private List<Integer> shape = List.of();
  private @Nullable Plan<Buffer> plan;
  private List<Slot> slots = List.of();
  private int steps;
  private int stepsInTotal;

  CudaStepper(CudaTraining session, CudaDevice device, StepRule rule, TrainingState from) {
    this.session = session;
    this.device = device;
    this.rule = rule;
    network = from.weights().network();
    steps = from.steps();
    device.enter();
    average = onCard(from.average().values());
    memory = from.memory().stream().map(this::onCard).toList();
    float[] byClass = new float[network.classes()];
    for (int i = 0; i < byClass.length; i++) {
      byClass[i] = rule.loss().classWeights().get(i);
    }
    classWeights = onCard(byClass);
    sums = device.floats(SUMS_FLOATS);
    lossTotal = onCard(new float[1]);
  }

  @Override
  public void step(Batch batch, float learningRate, int seed) {
    device.enter();
    Tensor photos = batch.photos();
    Plan<Buffer> current = session.planFor(photos);
    List<Integer> currentShape = List.of(photos.batch(), photos.height(), photos.width());
    if (!current.equals(plan) || !currentShape.equals(shape)) {
      // Two slots, so that the next batch crosses the bus while the card works on this one.
      slots =
          CudaTraining.withAdvice(
              photos, () -> List.of(slot(current, batch), slot(current, batch)));
      plan = current;
      shape = currentShape;
    }
    steps++;
    stepsInTotal++;
    slots
        .get(steps % slots.size())
        .run(
            new Controls(seed, steps, learningRate, StepRule.kept(rule.averaging(), steps)), batch);
  }

  @Override
  public double meanLoss() {
    double mean = device.download(lossTotal)[0] / (double) stepsInTotal;
    device.enter().zero(lossTotal);
    stepsInTotal = 0;
    return mean;
  }

  @Override
  public TrainingState state() {
    return new TrainingState(
        steps,
        session.weights(),
        new Weights(network, device.download(average)),
        memory.stream().map(device::download).toList());
  }

  private Slot slot(Plan<Buffer> current, Batch batch) {
    Launch launch = device.planLaunch();
    Queue queue = launch.queue();
    Tensor photos = batch.photos();
    LossFormula formula = rule.loss();
    return new Slot(
        launch,
        batch,
        arrived -> {
          List<Object> loss =
              List.of(
                  arrived.targets(),
                  classWeights,
                  photos.height(),
                  photos.width(),
                  network.classes(),
                  formula.crossEntropy(),
                  formula.dice());
          return List.of(
              () -> queue.copy(arrived.controls(), device.controlBuffer()),
              () -> queue.zero(sums),
              launch.overPixels(
                  "writeTensor",
                  current.photos(),
                  arrived.photos(),
                  photos.height(),
                  photos.width(),
                  photos.channels()),
              Launch.inOrder(current.forward()),
              launch.overPixels("sumLoss", current.logits(), loss, sums),
              launch.overPixels(
                  "lossGradient",
                  current.logitGradients(),
                  current.logits(),
                  loss,
                  sums,
                  lossTotal),
              Launch.inOrder(current.backward()),
              launch.overIndices(
                  "sumSquares",
                  network.trainableCount() / 8,
                  device.gradientBuffer(),
                  network.trainableCount(),
                  sums),
              descend(launch),
              launch.overIndices(
                  "blendAverage",
                  network.weightCount(),
                  average,
                  device.weightBuffer(),
                  network.weightCount(),
                  device.controlBuffer()));
        });
  }

  private Runnable descend(Launch launch) {
    int count = network.trainableCount();
    List<Object> descent =
        List.of(
            device.weightBuffer(),
            device.gradientBuffer(),
            sums,
            device.controlBuffer(),
            count,
            rule.clipNorm(),
            rule.update().weightDecay());
    if (rule.update() instanceof Adam adam) {
      return launch.overIndices(
          "adam",
          count,
          descent,
          memory.get(0),
          memory.get(1),
          adam.beta1(),
          adam.beta2(),
          adam.epsilon());
    }
    return launch.overIndices(
        "sgd", count, descent, memory.get(0), ((Sgd) rule.update()).momentum());
  }

  private Buffer onCard(float[] values) {
    return device.enter().upload(values, device.floats(values.length));
  }
}
