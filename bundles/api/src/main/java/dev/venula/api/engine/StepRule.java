package dev.venula.api.engine;

import java.util.List;

/**
 * A training step made of the built-in losses and optimisers, as formulas that an engine can run.
 *
 * @param clipNorm gradients are scaled down to at most this Euclidean norm; infinity never clips
 * @param averaging the most that the moving average keeps of itself at a step; see {@link #kept}
 */
public record StepRule(LossFormula loss, UpdateFormula update, float clipNorm, float averaging) {
  /**
   * The share of itself that the average keeps at a step, counted from 1. It forgets early steps
   * fast.
   */
  public static float kept(float averaging, int step) {
    return Math.min(averaging, step / (step + 9f));
  }

  /**
   * A weighted sum of cross-entropy and Dice loss. With p the softmax of the logits, t the targets,
   * m a pixel's sum of targets, w the class weights, and sums over the whole batch:
   *
   * <ul>
   *   <li>cross-entropy is −Σ w t log p ÷ Σ w t, or 0 if no pixel is scored;
   *   <li>Dice loss is the mean, over every class but the first, of 1 − (2 Σ p t + 1) ÷ (Σ m p + Σ
   *       t + 1).
   * </ul>
   */
  public record LossFormula(float crossEntropy, List<Float> classWeights, float dice) {
    public LossFormula {
      classWeights = List.copyOf(classWeights);
    }
  }

  /** An optimiser. Each first multiplies a weight by 1 − learning rate × weight decay. */
  public sealed interface UpdateFormula {
    float weightDecay();
  }

  /**
   * Adam with bias correction (Kingma and Ba, ICLR 2015). It remembers the first moment, then the
   * second.
   */
  public record Adam(float beta1, float beta2, float epsilon, float weightDecay)
      implements UpdateFormula {}

  /** Remembers v = momentum × v + gradient, and subtracts learning rate × v. */
  public record Sgd(float momentum, float weightDecay) implements UpdateFormula {}
}
