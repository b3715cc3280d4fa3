package dev.venula.testkit;

import dev.venula.api.engine.Tensor;
import dev.venula.api.network.Network;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Parameter.Role;
import dev.venula.api.network.Weights;
import java.util.Random;

/** Random weights and photos for a network, drawn so that float32 cannot flip a ReLU or a pool. */
public record Trial(Weights weights, Tensor photos, int seed) {
  private static final double MARGIN = 4e-5;
  private static final int ATTEMPTS = 200;

  /** Draws again and again until training and inference both stay clear of ties and kinks. */
  public static Trial draw(Network network, int batch, int height, int width) {
    for (int seed = 1; seed <= ATTEMPTS; seed++) {
      Trial trial =
          new Trial(
              weights(network, seed),
              noise(batch, height, width, network.inputChannels(), -seed),
              seed);
      if (trial.training().margin() > MARGIN && trial.inference().margin() > MARGIN) {
        return trial;
      }
    }
    throw new IllegalArgumentException("the network is too large to stay clear of ties and kinks");
  }

  /** Weights in which biases, scales and running statistics are random too. */
  public static Weights weights(Network network, long seed) {
    float[] values = Weights.initial(network, seed).values();
    Random random = new Random(~seed);
    for (Parameter parameter : network.parameters()) {
      for (int i = 0; parameter.role() != Role.KERNEL && i < parameter.size(); i++) {
        values[parameter.offset() + i] += random.nextFloat() - 0.5f;
      }
    }
    return new Weights(network, values);
  }

  /** Values of the standard normal distribution. */
  public static Tensor noise(int batch, int height, int width, int channels, long seed) {
    Tensor noise = Tensor.zeros(batch, height, width, channels);
    Random random = new Random(seed);
    for (int i = 0; i < noise.values().length; i++) {
      noise.values()[i] = (float) random.nextGaussian();
    }
    return noise;
  }

  public ReferencePass inference() {
    return ReferencePass.inference(weights, photos);
  }

  ReferencePass training() {
    return ReferencePass.training(weights, photos, seed);
  }
}
