package dev.venula.training.augment;

import java.util.random.RandomGenerator;

/** Random numbers either side of "no change". They draw alike on every JDK. */
public final class Draws {
  private Draws() {}

  /** From −limit to limit. */
  public static float offset(RandomGenerator random, double limit) {
    return (float) (limit * (2 * random.nextDouble() - 1));
  }

  /** From 1 ÷ limit to limit, as often below 1 as above. */
  public static float factor(RandomGenerator random, double limit) {
    return (float) StrictMath.pow(limit, offset(random, 1));
  }

  public static float between(RandomGenerator random, double least, double most) {
    return (float) (least + (most - least) * random.nextDouble());
  }
}
