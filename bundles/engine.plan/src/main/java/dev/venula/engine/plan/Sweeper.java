package dev.venula.engine.plan;

import java.util.List;

/** A device's way to do a convolution's whole backward pass with one reading of each tensor. */
public interface Sweeper<M> {
  /**
   * Convolves {@code outGradient} with the adjoint into {@code inGradient}, and sets the gradient
   * of each of its weights.
   *
   * @param gates those of the convolutions that made {@code in}, which the result goes through
   */
  Runnable sweep(
      Filter adjoint, View<M> outGradient, View<M> in, Outlet<M> inGradient, List<Gate> gates);
}
