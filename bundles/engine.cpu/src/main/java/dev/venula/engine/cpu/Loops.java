package dev.venula.engine.cpu;

/**
 * The innermost loops, over {@code count} pixels of {@code channels} channels, a multiple of eight.
 * They may read up to a vector past the last channel, but write none past it unless they say so.
 */
interface Loops {
  /** Vector loops if the JVM was given the Vector API, and plain ones if not. */
  static Loops fastest() {
    try {
      return VectorLoops.suitsThisProcessor() ? new VectorLoops() : new PlainLoops();
    } catch (NoClassDefFoundError moduleAbsent) {
      return new PlainLoops();
    }
  }

  /** Scratch rows and the columns of matrices come in multiples of this many floats. */
  int lanes();

  default int wholeVectors(int channels) {
    return (channels + lanes() - 1) / lanes() * lanes();
  }

  /**
   * How many times more rows a product should have than would fit the cache, for these loops to run
   * well.
   */
  int batchFactor();

  void multiply(Product product);

  /**
   * Winograd's Bᵀ along one axis, for rows of {@code count} groups: six points become six. It
   * writes whole vectors.
   */
  void transformInput(Points from, Points to, int rows, int count, int channels);

  /** Winograd's Aᵀ along one axis: six values become four, each with a bias and a ReLU. */
  void transformOutput(
      Points from, Strip bias, float slope, Points to, int rows, int count, int channels);

  /** Winograd's A along one axis, for gradients: four values become six, in whole vectors. */
  void transformGradient(Points from, Points to, int rows, int count, int channels);

  void copy(Strip from, Strip to, int count, int channels);

  /** to = ReLU(a + b), with the given slope below zero. */
  void addAndRectify(Strip a, Strip b, float slope, Strip to, int count, int channels);

  /** to = a × b + addend. */
  void multiplyAdd(Strip a, Strip b, Strip addend, Strip to, int count, int channels);

  /**
   * to = gradient where {@code out} is positive, and slope × gradient elsewhere. Adds it all to the
   * one pixel of {@code sums}.
   */
  void gate(Strip gradient, Strip out, float slope, Strip to, Strip sums, int count, int channels);

  /** Adds a × b, over all the pixels, to the one pixel of {@code sums}. */
  void sumProducts(Strip a, Strip b, Strip sums, int count, int channels);

  void maximum(Strip a, Strip b, Strip to, int count, int channels);

  /** The greatest of the values {@code offsets} from each pixel, and the tap of the first such. */
  void maximumAndWinner(
      Strip from, int[] offsets, float[] taps, Strip to, Strip winners, int count, int channels);

  /** to = base + values where the winner is {@code tap}, and base elsewhere. */
  void select(Strip values, Strip winners, int tap, Strip base, Strip to, int count, int channels);
}
