package dev.venula.api.engine;

/** The arithmetic that training may use. Weights, sums and the optimiser are always float32. */
public enum Precision {
  FLOAT32,

  /** Activations in bfloat16 where the hardware gains by it, and in float32 elsewhere. */
  MIXED
}
