package dev.venula.api.network;

/** What a {@link Node} computes. Each has the meaning of the ONNX operator that it names. */
public sealed interface Operation {
  /** The photo. */
  record Input(int channels) implements Operation {}

  /**
   * {@code Conv} with a bias and zero padding. Weights are [filters, channels ÷ groups, size,
   * size].
   */
  record Conv(Window window, int filters, int groups) implements Operation {}

  /**
   * {@code ConvTranspose} with a bias, which enlarges by the window's stride. Weights are
   * [channels, filters, size, size].
   */
  record UpConv(Window window, int filters) implements Operation {}

  /** {@code MaxPool}. Padding never wins, and of equal values the first in reading order does. */
  record MaxPool(Window window) implements Operation {}

  /** {@code AveragePool}, in which padding counts as zeros. */
  record AveragePool(Window window) implements Operation {}

  /** {@code GlobalMaxPool}. */
  record GlobalMaxPool() implements Operation {}

  /** {@code GlobalAveragePool}. */
  record GlobalAveragePool() implements Operation {}

  /** {@code MaxUnpool} of the first input, to where the second, a max-pool, found its maxima. */
  record MaxUnpool() implements Operation {}

  /** Bilinear {@code Resize} with half-pixel centres. */
  record Upsample(int factor) implements Operation {}

  /** {@code Concat} of channels. */
  record Concat() implements Operation {}

  /** {@code Add} of two inputs. One with a single channel, or a single pixel, is broadcast. */
  record Add() implements Operation {}

  /** {@code Mul} of two inputs, broadcast as in {@link Add}. */
  record Multiply() implements Operation {}

  /** {@code Relu}, or {@code LeakyRelu} if the slope of negative values is above 0. */
  record Relu(float slope) implements Operation {}

  /** {@code Sigmoid}. */
  record Sigmoid() implements Operation {}

  /**
   * {@code BatchNormalization}. Training normalises by the batch's mean and population variance,
   * and moves the running statistics towards them.
   */
  record BatchNorm() implements Operation {
    public static final float EPSILON = 1e-5f;

    /** The share of a running statistic that each training step keeps. */
    public static final float MOMENTUM = 0.9f;
  }

  /** {@code Dropout}. Training zeroes values and scales the rest by 1 ÷ (1 − rate). */
  record Dropout(float rate) implements Operation {
    /**
     * What a value is multiplied by: 0, or 1 ÷ (1 − rate). It comes from a hash rather than a
     * random stream, so that every engine and thread drops the same values.
     *
     * @param seed the training step's seed
     * @param node this node's position in {@link Network#nodes}
     * @param element the value's position in this node's channels-last tensor
     */
    public float factor(int seed, int node, int element) {
      // The finaliser of MurmurHash3.
      int bits = element * 0x9E3779B9 + seed + node * 0x7F4A7C15;
      bits = (bits ^ (bits >>> 16)) * 0x85EBCA6B;
      bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
      int draw = (bits ^ (bits >>> 16)) >>> 8;
      // All ones if it is dropped. A branch on a coin toss would be mispredicted half the time.
      int dropped = (draw - (int) (rate * (1 << 24))) >> 31;
      return Float.intBitsToFloat(Float.floatToRawIntBits(1 / (1 - rate)) & ~dropped);
    }
  }
}
