package dev.venula.api.network;

import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Parameter.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A network with a value for each of its parameters. Immutable. */
public final class Weights {
  private final Network network;
  private final float[] values;

  /** Copies values laid out as {@link Network#parameters} says. */
  public Weights(Network network, float[] values) {
    if (values.length != network.weightCount()) {
      throw new IllegalArgumentException(
          "the network has " + network.weightCount() + " weights, not " + values.length);
    }
    this.network = network;
    this.values = values.clone();
  }

  /** Untrained weights, drawn as He et al. (ICCV 2015) propose for networks of ReLUs. */
  public static Weights initial(Network network, long seed) {
    Random random = new Random(seed);
    float[] values = new float[network.weightCount()];
    for (Parameter parameter : network.parameters()) {
      int end = parameter.offset() + parameter.size();
      if (parameter.role() == Role.KERNEL) {
        double deviation = Math.sqrt(2 / fanIn(parameter));
        for (int i = parameter.offset(); i < end; i++) {
          values[i] = (float) (random.nextGaussian() * deviation);
        }
      } else if (parameter.role() == Role.SCALE || parameter.role() == Role.VARIANCE) {
        Arrays.fill(values, parameter.offset(), end, 1);
      }
    }
    return new Weights(network, values);
  }

  public Network network() {
    return network;
  }

  /** A copy of all the values. */
  public float[] values() {
    return values.clone();
  }

  /** A copy of one parameter's values. */
  public float[] values(Parameter parameter) {
    return Arrays.copyOfRange(values, parameter.offset(), parameter.offset() + parameter.size());
  }

  /** The number of inputs that reach one output. */
  private static double fanIn(Parameter kernel) {
    List<Integer> dimensions = kernel.dimensions();
    if (kernel.node().operation() instanceof UpConv upConv) {
      int stride = upConv.window().stride();
      return (double) kernel.size() / dimensions.get(1) / (stride * stride);
    }
    return (double) kernel.size() / dimensions.get(0);
  }
}
