package dev.venula.training;

import dev.venula.api.engine.Batch;
import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.Stepper;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Lease;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whole steps on any engine's forward and backward pass, with any loss and optimiser. */
final class HostStepper implements Stepper {
  private final TrainingSession session;
  private final Method method;
  private final Network network;
  private final float[] trainable;
  private final float[] average;
  private final List<float[]> memory;
  private @Nullable Tensor logitGradients;
  private int steps;
  private double lossSum;
  private int lossCount;

  HostStepper(TrainingSession session, Method method, TrainingState from) {
    this.session = session;
    this.method = method;
    network = from.weights().network();
    trainable = Arrays.copyOf(from.weights().values(), network.trainableCount());
    average = from.average().values();
    memory = copy(from.memory());
    steps = from.steps();
  }

  @Override
  public void step(Batch batch, float learningRate, int seed) {
    Tensor logits = session.forward(batch.photos(), seed);
    Tensor slopes = scratchLike(logits);
    Lease<Loss> loss = method.loss();
    lossSum +=
        loss.call(
            plugin ->
                plugin.compute(logits, batch.targets(), method.balance(), loss.settings(), slopes));
    lossCount++;
    float[] gradients = session.backward(slopes);
    clip(gradients);
    steps++;
    Lease<Optimiser> optimiser = method.optimiser();
    optimiser.call(
        plugin -> {
          plugin.update(trainable, gradients, memory, steps, learningRate, optimiser.settings());
          return trainable;
        });
    session.update(trainable);
    blend(trainable.length == average.length ? trainable : session.weights().values());
  }

  @Override
  public double meanLoss() {
    double mean = lossSum / lossCount;
    lossSum = 0;
    lossCount = 0;
    return mean;
  }

  @Override
  public TrainingState state() {
    return new TrainingState(steps, session.weights(), new Weights(network, average), copy(memory));
  }

  private Tensor scratchLike(Tensor logits) {
    if (logitGradients == null) {
      logitGradients =
          Tensor.zeros(logits.batch(), logits.height(), logits.width(), logits.channels());
    }
    return logitGradients;
  }

  private void clip(float[] gradients) {
    double squares = 0;
    for (float gradient : gradients) {
      squares += gradient * gradient;
    }
    float scale = (float) (method.clipNorm() / Math.sqrt(squares));
    if (scale < 1) {
      for (int i = 0; i < gradients.length; i++) {
        gradients[i] *= scale;
      }
    }
  }

  private void blend(float[] current) {
    float kept = StepRule.kept(method.averaging(), steps);
    float[] mean = average;
    for (int i = 0; i < mean.length; i++) {
      mean[i] = kept * mean[i] + (1 - kept) * current[i];
    }
  }

  private static List<float[]> copy(List<float[]> arrays) {
    return arrays.stream().map(float[]::clone).toList();
  }
}
