package dev.venula.engine.plan;

import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Window;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The computations that a device provides. Each method computes nothing itself: it returns a step
 * that may be run many times. A step overwrites every channel of its output, unless it says
 * otherwise.
 *
 * @param <M> the device's memory
 */
public interface Kernels<M> {
  /**
   * Convolves and adds biases.
   *
   * @param reach outputs that cannot reach a wanted logit may be set to 0
   */
  Runnable convolve(Filter filter, View<M> in, List<Outlet<M>> outlets, Reach reach);

  /**
   * Sets the gradient of each weight of a filter that is not transposed. Both views may be slices.
   */
  Runnable filterGradient(Filter filter, View<M> in, View<M> outGradient);

  /** Empty where separate kernels, each tuned for its part, are the faster. */
  default Optional<Sweeper<M>> sweeper() {
    return Optional.empty();
  }

  Runnable relu(float slope, View<M> in, View<M> out);

  /**
   * Carries a gradient back through a ReLU. The two gradients may be one view.
   *
   * @param biases for each channel, the weight whose gradient is set to the channel's sum, or
   *     {@link Filter#NONE}
   */
  Runnable reluGradient(
      float slope, View<M> out, View<M> outGradient, View<M> inGradient, int[] biases);

  Runnable sigmoid(View<M> in, View<M> out);

  Runnable sigmoidGradient(View<M> out, View<M> outGradient, View<M> inGradient);

  /**
   * Dropout with the current seed, for the node at a position, which has this many real channels.
   */
  Runnable dropout(Dropout dropout, int node, int channels, View<M> in, View<M> out);

  /** Max-pools, and notes in {@code winners} which tap of each window won. */
  Runnable maxPool(Window window, View<M> in, View<M> out, @Nullable View<M> winners);

  /**
   * Adds each value to {@code base}, or to zero, at its winning tap. The base may be the output.
   */
  Runnable scatter(
      Window window, View<M> values, View<M> winners, @Nullable View<M> base, View<M> out);

  /** Takes from each window the value at its winning tap. */
  Runnable gather(Window window, View<M> in, View<M> winners, View<M> out);

  Runnable globalMax(View<M> in, View<M> out);

  /** Puts each gradient at the first pixel that holds its channel's maximum, and 0 elsewhere. */
  Runnable globalMaxGradient(View<M> in, View<M> outGradient, View<M> inGradient);

  /** Mixes along all three axes at once. */
  Runnable mix(Mixing rows, Mixing columns, Mixing channels, View<M> in, View<M> out);

  /** Batch norm: by the batch's statistics in training, which also moves the running ones. */
  Runnable normalise(Normalisation site, boolean training, View<M> in, View<M> out);

  /** Carries a gradient back through batch norm, and sets those of its scale and bias. */
  Runnable normaliseGradient(
      Normalisation site, View<M> in, View<M> outGradient, View<M> inGradient);

  /** The output may be {@code b}. */
  Runnable add(View<M> a, View<M> b, View<M> out);

  Runnable multiply(View<M> a, View<M> b, View<M> out);

  Runnable clear(View<M> out);

  /**
   * What must run before the forward steps. Like the next two, it is asked for once all other steps
   * exist.
   */
  default Runnable beforeForward() {
    return () -> {};
  }

  default Runnable beforeBackward() {
    return () -> {};
  }

  default Runnable afterBackward() {
    return () -> {};
  }

  default Runnable copy(View<M> in, View<M> out) {
    return relu(Outlet.LINEAR, in, out);
  }
}
