package dev.venula.engine.cuda;

/** What changes from one step to the next: the struct of this name in {@code tensors.cu}. */
record Controls(int seed, int step, float learningRate, float averageKept) {
  static final int BYTES = 16;

  int[] words() {
    return new int[] {
      seed, step, Float.floatToRawIntBits(learningRate), Float.floatToRawIntBits(averageKept)
    };
  }
}
