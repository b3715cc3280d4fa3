package dev.venula.engine.plan;

import java.util.List;

/**
 * The steps for one size of batch, and the views at their ends. For inference, {@code backward} is
 * empty and {@code logitGradients} is the logits.
 */
public record Plan<M>(
    View<M> photos,
    List<Runnable> forward,
    View<M> logits,
    View<M> logitGradients,
    List<Runnable> backward) {}
