package dev.venula.api.network;

import java.util.List;

/**
 * One tensor of a node's weights.
 *
 * @param dimensions its shape, in ONNX's order
 * @param offset where it starts in {@link Weights#values}
 */
public record Parameter(Node node, Role role, List<Integer> dimensions, int offset) {
  /** What a parameter is to its operation. */
  public enum Role {
    KERNEL,
    SCALE,
    BIAS,
    MEAN,
    VARIANCE;

    /** Whether an optimiser changes it. The others are batch norm's running statistics. */
    public boolean isTrainable() {
      return this != MEAN && this != VARIANCE;
    }
  }

  public Parameter {
    dimensions = List.copyOf(dimensions);
  }

  public int size() {
    return dimensions.stream().reduce(1, Math::multiplyExact);
  }
}
