package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.LossFormula;

/** A loss formula's sums over one batch, and the loss and gradients that they give. */
final class LossSums {
  /**
   * Smaller probabilities change nothing, and would fill the backward pass with slow subnormals.
   */
  private static final float LEAST_EXPONENT = -30;

  private final LossFormula formula;
  private final float[] classWeights;
  private final double[] overlap;
  private final double[] total;
  private double entropy;
  private double weight;

  LossSums(LossFormula formula) {
    this.formula = formula;
    int classes = formula.classWeights().size();
    classWeights = new float[classes];
    for (int c = 0; c < classes; c++) {
      classWeights[c] = formula.classWeights().get(c);
    }
    overlap = new double[classes];
    total = new double[classes];
  }

  /** Gathers the sums, and leaves the probabilities of scored pixels; 0 for the others. */
  void softmax(float[] logits, float[] targets, float[] probabilities) {
    int classes = classes();
    for (int at = 0; at < logits.length; at += classes) {
      float scored = 0;
      float largest = logits[at];
      for (int c = 0; c < classes; c++) {
        scored += targets[at + c];
        largest = Math.max(largest, logits[at + c]);
        probabilities[at + c] = 0;
      }
      if (scored > 0) {
        add(logits, targets, probabilities, at, largest, scored);
      }
    }
  }

  private void add(
      float[] logits, float[] targets, float[] probabilities, int at, float largest, float scored) {
    int classes = classes();
    float sum = 0;
    for (int c = 0; c < classes; c++) {
      float exponent = Math.max(logits[at + c] - largest, LEAST_EXPONENT);
      probabilities[at + c] = exponent == 0 ? 1 : (float) Math.exp(exponent);
      sum += probabilities[at + c];
    }
    double logSum = largest + Math.log(sum);
    for (int c = 0; c < classes; c++) {
      float probability = probabilities[at + c] / sum;
      float target = targets[at + c];
      probabilities[at + c] = probability;
      weight += classWeights[c] * target;
      entropy += classWeights[c] * target * (logSum - logits[at + c]);
      overlap[c] += probability * target;
      total[c] += scored * probability + target;
    }
  }

  double loss() {
    int classes = classes();
    double dice = 0;
    for (int c = 1; c < classes; c++) {
      dice += 1 - (2 * overlap[c] + 1) / (total[c] + 1);
    }
    return formula.crossEntropy() * (weight == 0 ? 0 : entropy / weight)
        + formula.dice() * dice / (classes - 1);
  }

  /** Replaces each probability with the gradient of its logit. */
  void differentiate(float[] targets, float[] probabilities) {
    int classes = classes();
    float entropyScale = weight == 0 ? 0 : (float) (formula.crossEntropy() / weight);
    // Dice loss changes with a probability by perScored × m − perTarget × t.
    float[] perScored = new float[classes];
    float[] perTarget = new float[classes];
    for (int c = 1; c < classes; c++) {
      double scale = formula.dice() / (total[c] + 1) / (classes - 1);
      perScored[c] = (float) (scale * (2 * overlap[c] + 1) / (total[c] + 1));
      perTarget[c] = (float) (scale * 2);
    }
    for (int at = 0; at < targets.length; at += classes) {
      float scored = 0;
      float pixelWeight = 0;
      float meanPerScored = 0;
      float meanPerTarget = 0;
      for (int c = 0; c < classes; c++) {
        scored += targets[at + c];
        pixelWeight += classWeights[c] * targets[at + c];
        meanPerScored += probabilities[at + c] * perScored[c];
        meanPerTarget += probabilities[at + c] * perTarget[c] * targets[at + c];
      }
      float meanSlope = meanPerScored * scored - meanPerTarget;
      for (int c = 0; c < classes; c++) {
        float probability = probabilities[at + c];
        float slope = perScored[c] * scored - perTarget[c] * targets[at + c];
        probabilities[at + c] =
            entropyScale * (pixelWeight * probability - classWeights[c] * targets[at + c])
                + probability * (slope - meanSlope);
      }
    }
  }

  /** Where only two classes are seen the JIT takes this for a constant, and unrolls the loops. */
  private int classes() {
    return classWeights.length == 2 ? 2 : classWeights.length;
  }
}
