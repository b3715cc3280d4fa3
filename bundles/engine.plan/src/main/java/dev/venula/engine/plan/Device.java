package dev.venula.engine.plan;

import dev.venula.api.engine.Tensor;
import dev.venula.api.image.Mask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one session computes: its memory, its copy of the weights and their gradients, and its
 * kernels.
 *
 * @param <M> the device's memory
 */
public interface Device<M> extends AutoCloseable {
  M allocate(long values);

  void free(M memory);

  /** Kernels for a new plan. The steps of the plan before are never run again. */
  Kernels<M> newKernels();

  /**
   * Runs steps in order.
   *
   * @param seed for dropout
   * @param wanted the logits that must be right, or null for all
   */
  void run(List<Runnable> steps, int seed, @Nullable Mask wanted);

  /** Copies a tensor to the top left of a view, and fills the rest of the view with zeros. */
  void write(Tensor tensor, View<M> view);

  /** Fills a tensor from the top left of a view. */
  void read(View<M> view, Tensor tensor);

  /** Replaces the first weights, as many as are given. */
  void setWeights(float[] values);

  float[] weights();

  /** A copy of the trainable weights' gradients. */
  float[] gradients();

  @Override
  void close();
}
