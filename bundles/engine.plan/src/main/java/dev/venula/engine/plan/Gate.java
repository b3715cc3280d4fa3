package dev.venula.engine.plan;

/**
 * The ReLU and the biases that a gradient meets on its way back into a convolution.
 *
 * @param biases for each channel from {@code firstChannel} on, the weight whose gradient is the
 *     channel's sum, or {@link Filter#NONE}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Gate(int firstChannel, float slope, int[] biases) {
  public int channels() {
    return biases.length;
  }

  Gate at(int channel) {
    return new Gate(channel, slope, biases);
  }
}
