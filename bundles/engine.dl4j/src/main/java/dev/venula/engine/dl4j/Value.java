package dev.venula.engine.dl4j;

import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;

/** A channels-last array in a pass, and the gradient that has reached it so far. */
final class Value {
  final INDArray array;
  @Nullable INDArray gradient;

  Value(INDArray array) {
    this.array = array;
  }

  long[] shape() {
    return array.shape().clone();
  }

  long batch() {
    return array.size(0);
  }

  long height() {
    return array.size(1);
  }

  long width() {
    return array.size(2);
  }

  long channels() {
    return array.size(3);
  }
}
