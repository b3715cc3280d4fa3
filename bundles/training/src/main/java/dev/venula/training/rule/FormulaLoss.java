package dev.venula.training.rule;

import dev.venula.api.engine.StepRule.LossFormula;
import dev.venula.api.engine.Tensor;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Loss;
import java.util.List;
import java.util.Optional;

/** A loss that is a {@link LossFormula}, computed on the host for engines that do not run it. */
abstract class FormulaLoss implements Loss {
  /**
   * Smaller probabilities change nothing, and would fill the backward pass with slow subnormals.
   */
  private static final float LEAST_EXPONENT = -30;

  abstract LossFormula of(List<Float> balance, Settings settings);

  @Override
  public final Optional<LossFormula> formula(List<Float> balance, Settings settings) {
    return Optional.of(of(balance, settings));
  }

  @Override
  public final double compute(
      Tensor logits, Tensor targets, List<Float> balance, Settings settings, Tensor gradients) {
    Sums sums = new Sums(of(balance, settings));
    sums.softmax(logits.values(), targets.values(), gradients.values());
    sums.differentiate(targets.values(), gradients.values());
    return sums.loss();
  }

  /** The class weights to the power of the {@code balance} setting: 0 weighs all classes alike. */
  static List<Float> weights(List<Float> balance, Settings settings) {
    double power = settings.number("balance", 0, 1);
    return balance.stream().map(weight -> (float) StrictMath.pow(weight, power)).toList();
  }

  /** The formula's sums over one batch. */
  private static final class Sums {
    private final LossFormula formula;
    private final int classes;
    private final float[] classWeights;
    private final double[] overlap;
    private final double[] total;
    private double entropy;
    private double weight;

    Sums(LossFormula formula) {
      this.formula = formula;
      classes = formula.classWeights().size();
      classWeights = new float[classes];
      for (int c = 0; c < classes; c++) {
        classWeights[c] = formula.classWeights().get(c);
      }
      overlap = new double[classes];
      total = new double[classes];
    }

    /** Gathers the sums, and leaves the probabilities of scored pixels; 0 for the others. */
    void softmax(float[] logits, float[] targets, float[] probabilities) {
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
        float[] logits,
        float[] targets,
        float[] probabilities,
        int at,
        float largest,
        float scored) {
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
      double dice = 0;
      for (int c = 1; c < classes; c++) {
        dice += 1 - (2 * overlap[c] + 1) / (total[c] + 1);
      }
      return formula.crossEntropy() * (weight == 0 ? 0 : entropy / weight)
          + formula.dice() * dice / (classes - 1);
    }

    /** Replaces each probability with the gradient of its logit. */
    void differentiate(float[] targets, float[] probabilities) {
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
  }
}
