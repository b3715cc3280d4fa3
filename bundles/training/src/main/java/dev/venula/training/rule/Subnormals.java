package dev.venula.training.rule;

/** An idle weight's momentum decays into subnormal numbers, which many processors take slowly. */
final class Subnormals {
  private static final float FLOOR = 1e-20f;

  private Subnormals() {}

  /** Rounds values below about 1e-27 to 0, without a branch, so that loops still vectorise. */
  static float flush(float value) {
    return (value + FLOOR) - FLOOR;
  }
}
