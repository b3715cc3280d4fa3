package dev.venula.engine.plan;

import dev.venula.api.network.Window;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A convolution between padded tensors, as a dense table of positions in the network's weights.
 * Groups, padding channels and merged layers are all just gaps in the table.
 */
public final class Filter {
  /** The position of a weight that is always zero. */
  public static final int NONE = -1;

  private final Window window;
  private final boolean transposed;
  private final int inputs;
  private final int outputs;
  private final int[] weights;
  private final int[] biases;
  private int usedInputs;
  private @Nullable Filter adjoint;

  Filter(Window window, boolean transposed, int inputs, int outputs) {
    this.window = window;
    this.transposed = transposed;
    this.inputs = inputs;
    this.outputs = outputs;
    weights = new int[window.taps() * inputs * outputs];
    biases = new int[outputs];
    Arrays.fill(weights, NONE);
    Arrays.fill(biases, NONE);
  }

  public Window window() {
    return window;
  }

  /** Whether the window slides over the output, which is then the larger. Never at stride 1. */
  public boolean isTransposed() {
    return transposed;
  }

  public int inputs() {
    return inputs;
  }

  /** The number of inputs up to the last that has a weight. The rest are padding. */
  public int usedInputs() {
    return usedInputs;
  }

  public int outputs() {
    return outputs;
  }

  /** The position of a weight, or {@link #NONE}. Taps are counted in reading order. */
  public int weight(int tap, int input, int output) {
    return weights[(tap * inputs + input) * outputs + output];
  }

  /** The position of each output's bias, or {@link #NONE}. */
  public int[] biases() {
    return biases.clone();
  }

  public boolean hasBiases() {
    return Arrays.stream(biases).anyMatch(position -> position != NONE);
  }

  void setWeight(int tap, int input, int output, int position) {
    weights[(tap * inputs + input) * outputs + output] = position;
    if (position != NONE) {
      usedInputs = Math.max(usedInputs, input + 1);
    }
  }

  void setBias(int output, int position) {
    biases[output] = position;
  }

  /** The filter that carries gradients back through this one. It has no biases. */
  Filter adjoint() {
    if (adjoint == null) {
      // At stride 1, a transposed convolution is an ordinary one with its taps reversed.
      boolean reversed = window.stride() == 1;
      adjoint =
          new Filter(
              window, !reversed && !transposed, /* inputs= */ outputs, /* outputs= */ inputs);
      for (int tap = 0; tap < window.taps(); tap++) {
        int source = reversed ? window.taps() - 1 - tap : tap;
        for (int input = 0; input < inputs; input++) {
          for (int output = 0; output < outputs; output++) {
            adjoint.setWeight(
                tap, /* input= */ output, /* output= */ input, weight(source, input, output));
          }
        }
      }
    }
    return adjoint;
  }
}
