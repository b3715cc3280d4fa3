package dev.venula.engine.dl4j;

import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A network's weights, with the native memory that its passes share. */
final class Session implements InferenceSession, TrainingSession {
  private final Nd4jThread thread;
  private final Network network;
  private final float[] weights;
  private final Memory memory;
  private List<Integer> size = List.of();
  private @Nullable Pass awaitingBackward;

  Session(Nd4jThread thread, Weights weights) {
    this.thread = thread;
    this.network = weights.network();
    this.weights = weights.values();
    this.memory = thread.call(Memory::new);
  }

  @Override
  public Tensor logits(Tensor photos) {
    return run(new Pass(network, weights, memory, OptionalInt.empty()), photos);
  }

  @Override
  public Tensor forward(Tensor photos, int seed) {
    Pass pass = new Pass(network, weights, memory, OptionalInt.of(seed));
    Tensor logits = run(pass, photos);
    awaitingBackward = pass;
    return logits;
  }

  @Override
  public float[] backward(Tensor logitGradients) {
    Pass pass = awaitingBackward;
    if (pass == null) {
      throw new IllegalStateException("each backward pass needs a forward pass before it");
    }
    awaitingBackward = null;
    return thread.call(() -> pass.backward(logitGradients));
  }

  @Override
  public Weights weights() {
    return new Weights(network, weights);
  }

  @Override
  public void update(float[] trainable) {
    System.arraycopy(trainable, 0, weights, 0, network.trainableCount());
  }

  @Override
  public void close() {
    awaitingBackward = null;
    thread.call(
        () -> {
          memory.close();
          return this;
        });
  }

  private Tensor run(Pass pass, Tensor photos) {
    List<Integer> before = size;
    size = List.of(photos.batch(), photos.height(), photos.width());
    awaitingBackward = null;
    return thread.callStoppable(
        interrupted -> {
          if (size.equals(before)) {
            memory.giveBackAllBut(List.of());
          } else {
            memory.close();
          }
          return pass.forward(photos, interrupted);
        });
  }
}
