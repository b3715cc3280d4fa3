package dev.venula.engine.dl4j;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Records how each value was made, so that gradients can flow back from the last to the first. */
final class Tape {
  static final int[] NO_ARGUMENTS = {};

  private record Step(Value result, Consumer<INDArray> backward) {}

  private final Memory memory;
  private final Deque<Step> steps = new ArrayDeque<>();

  Tape(Memory memory) {
    this.memory = memory;
  }

  /** Records a result; {@code backward} gets its gradient, and passes it on with {@link #send}. */
  Value record(INDArray result, Consumer<INDArray> backward) {
    Value value = new Value(result);
    steps.push(new Step(value, backward));
    return value;
  }

  /** Adds to a value's gradient, and takes over the array. */
  void send(Value to, INDArray gradient) {
    if (to.gradient == null) {
      to.gradient = gradient;
    } else {
      Memory.run("add", NO_ARGUMENTS, new INDArray[] {to.gradient, gradient}, to.gradient);
      memory.giveBack(gradient);
    }
  }

  void rewind() {
    while (!steps.isEmpty()) {
      Step step = steps.pop();
      INDArray gradient = step.result().gradient;
      if (gradient != null) {
        step.backward().accept(gradient);
        memory.giveBack(gradient);
      }
      memory.giveBack(step.result().array);
    }
  }
}
