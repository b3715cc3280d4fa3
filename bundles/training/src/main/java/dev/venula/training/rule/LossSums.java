package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.LossFormula;

/** A loss formula's sums over one batch, and the loss and gradients that they give. */
final class LossSums {
  /**
   * Smaller probabilities change nothing, and would fill the backward pass with slow subnormals.
   */
  private static final float LEAST_EXPONENT = -30;

  private static final double LARGEST_PRODUCT = 1e200;

  private final LossFormula formula;
  private final float[] classWeights;
  private final double[] overlap;
  private final double[] total;
  private double entropy;
  private double weight;
  private float runWeight;
  private double runProduct = 1;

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
    exponentiate(logits, targets, probabilities);
    for (int at = 0; at < logits.length; at += classes) {
      normalise(targets, probabilities, at);
    }
    takeLogarithm();
  }

  /** Apart from the sums, so that one pixel's power need not wait for the pixel before. */
  private void exponentiate(float[] logits, float[] targets, float[] powers) {
    int classes = classes();
    double shortfall = 0;
    for (int at = 0; at < logits.length; at += classes) {
      float largest = logits[at];
      for (int c = 1; c < classes; c++) {
        largest = logits[at + c] > largest ? logits[at + c] : largest;
      }
      for (int c = 0; c < classes; c++) {
        float exponent = logits[at + c] - largest;
        shortfall -= classWeights[c] * targets[at + c] * exponent;
        powers[at + c] =
            exponent == 0
                ? 1
                : (float) Math.exp(exponent < LEAST_EXPONENT ? LEAST_EXPONENT : exponent);
      }
    }
    entropy += shortfall;
  }

  private void normalise(float[] targets, float[] powers, int at) {
    int classes = classes();
    float sum = 0;
    float scored = 0;
    float pixelWeight = 0;
    for (int c = 0; c < classes; c++) {
      sum += powers[at + c];
      scored += targets[at + c];
      pixelWeight += classWeights[c] * targets[at + c];
    }
    for (int c = 0; c < classes; c++) {
      float probability = scored > 0 ? powers[at + c] / sum : 0;
      float target = targets[at + c];
      powers[at + c] = probability;
      weight += classWeights[c] * target;
      overlap[c] += probability * target;
      total[c] += scored * probability + target;
    }
    if (pixelWeight != runWeight || runProduct > LARGEST_PRODUCT) {
      takeLogarithm();
      runWeight = pixelWeight;
    }
    runProduct *= sum;
  }

  /** A logarithm is slow, so a run of pixels of one weight shares that of their sums' product. */
  private void takeLogarithm() {
    entropy += runWeight * Math.log(runProduct);
    runProduct = 1;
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
