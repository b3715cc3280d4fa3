package dev.venula.engine.cpu;

import dev.venula.engine.plan.View;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The processor's vectors. The species is a constant, so that the JIT keeps every vector in a
 * register.
 */
final class Lanes {
  static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() > 16
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

  /** A cast to it tells the JIT the exact type, without which it may allocate the half vector. */
  private static final Class<? extends FloatVector> HALF =
      FloatVector.SPECIES_256.vectorType().asSubclass(FloatVector.class);

  private Lanes() {}

  static FloatVector load(float[] data, int at) {
    return FloatVector.fromArray(SPECIES, data, at);
  }

  /**
   * A ReLU as a blend of x and |x|, which is cheaper than max(): that must honour NaN and negative
   * zero.
   */
  static FloatVector rectify(FloatVector x, FloatVector linear, FloatVector bent) {
    return x.fma(linear, x.abs().mul(bent));
  }

  static FloatVector linearPart(float slope) {
    return splat((1 + slope) / 2);
  }

  static FloatVector bentPart(float slope) {
    return splat((1 - slope) / 2);
  }

  /** Not a constant: a sum that starts from an object stays one, and is allocated at every step. */
  static FloatVector zero() {
    return FloatVector.zero(SPECIES);
  }

  static FloatVector splat(float value) {
    return FloatVector.broadcast(SPECIES, value);
  }

  /**
   * Stores a vector, or its first half if only eight channels are left. A masked store would say
   * this better, but JDK 17 runs those one lane at a time.
   */
  static void store(FloatVector vector, float[] data, int at, int channelsLeft) {
    if (LANES <= View.CHANNEL_STEP || channelsLeft >= LANES) {
      vector.intoArray(data, at);
    } else {
      HALF.cast(vector.reinterpretShape(FloatVector.SPECIES_256, 0)).intoArray(data, at);
    }
  }
}
