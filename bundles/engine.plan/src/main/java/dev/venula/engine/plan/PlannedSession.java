package dev.venula.engine.plan;

import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.image.Mask;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.engine.plan.Planner.Size;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A session on any {@link Device}, which plans anew whenever the size of its input changes. */
public class PlannedSession<M> implements InferenceSession, TrainingSession {
  private final Network network;
  private final boolean training;
  private final Layout layout;
  private final List<Layer> layers;
  private final Device<M> device;
  private final MemoryPool<M> pool;
  private @Nullable Size size;
  private @Nullable Plan<M> plan;
  private OptionalInt seedOfForwardPass = OptionalInt.empty();

  /** Takes over a device that already holds the network's weights. */
  protected PlannedSession(Network network, boolean training, Device<M> device) {
    this.network = network;
    this.training = training;
    this.device = device;
    layout = new Layout(network);
    layers = Fusion.layers(layout);
    pool = new MemoryPool<>(device);
  }

  public static <M> InferenceSession inference(
      Weights weights, Function<Weights, Device<M>> devices) {
    Weights folded = Folding.forInference(weights);
    return new PlannedSession<>(folded.network(), false, devices.apply(folded));
  }

  public static <M> TrainingSession training(
      Weights weights, Function<Weights, Device<M>> devices) {
    return new PlannedSession<>(weights.network(), true, devices.apply(weights));
  }

  @Override
  public Tensor logits(Tensor photos) {
    return run(photos, 0, null);
  }

  @Override
  public Tensor logits(Tensor photos, Mask wanted) {
    if (wanted.width() != photos.width() || wanted.height() != photos.height()) {
      throw new IllegalArgumentException("the mask of wanted pixels must have the photos' size");
    }
    return run(photos, 0, wanted);
  }

  @Override
  public Tensor forward(Tensor photos, int seed) {
    Tensor logits = run(photos, seed, null);
    seedOfForwardPass = OptionalInt.of(seed);
    return logits;
  }

  @Override
  public float[] backward(Tensor logitGradients) {
    if (plan == null || seedOfForwardPass.isEmpty()) {
      throw new IllegalStateException("each backward pass needs a forward pass before it");
    }
    int seed = seedOfForwardPass.getAsInt();
    seedOfForwardPass = OptionalInt.empty();
    device.write(logitGradients, plan.logitGradients());
    device.run(plan.backward(), seed, null);
    return device.gradients();
  }

  @Override
  public Weights weights() {
    return new Weights(network, device.weights());
  }

  @Override
  public void update(float[] trainable) {
    if (trainable.length != network.trainableCount()) {
      throw new IllegalArgumentException(
          "the network has "
              + network.trainableCount()
              + " trainable weights, not "
              + trainable.length);
    }
    device.setWeights(trainable);
  }

  @Override
  public void close() {
    plan = null;
    pool.reset();
    pool.trim();
    device.close();
  }

  /** The plan for batches of this size. It replaces the plan for any other. */
  public Plan<M> planFor(Tensor photos) {
    if (photos.channels() != network.inputChannels()) {
      throw new IllegalArgumentException(
          "the network takes " + network.inputChannels() + " channels, not " + photos.channels());
    }
    Size needed =
        new Size(photos.batch(), network.aligned(photos.height()), network.aligned(photos.width()));
    if (plan == null || !needed.equals(size)) {
      // Cleared first, so that the old plan's memory can go, and is not run if planning fails.
      plan = null;
      size = needed;
      plan = new Planner<>(layout, needed, training, pool, device.newKernels()).plan(layers);
    }
    return plan;
  }

  private Tensor run(Tensor photos, int seed, @Nullable Mask wanted) {
    Plan<M> current = planFor(photos);
    device.write(photos, current.photos());
    device.run(current.forward(), seed, wanted);
    Tensor logits =
        Tensor.zeros(photos.batch(), photos.height(), photos.width(), network.classes());
    device.read(current.logits(), logits);
    return logits;
  }
}
