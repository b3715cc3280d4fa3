package dev.venula.engine.dl4j;

import dev.venula.api.network.Window;
import java.util.function.UnaryOperator;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Differentiable pooling and unpooling. */
record Pools(Tape tape, Memory memory, Arithmetic arithmetic) {
  static final String MAX = "maxpool2d";
  static final String AVERAGE = "avgpool2d";

  Value pool(String operator, Value in, Window window) {
    long[] shape = {
      in.batch(), in.height() / window.stride(), in.width() / window.stride(), in.channels()
    };
    return run(operator, in, shape, arguments(window));
  }

  Value global(String operator, Value in) {
    long[] shape = {in.batch(), 1, 1, in.channels()};
    return run(operator, in, shape, arguments((int) in.height(), (int) in.width(), 1, 0));
  }

  /** Unpooling is the gradient of max-pooling: both send a value to where the maximum was. */
  Value unpool(Value in, Value beforePool, Window window) {
    UnaryOperator<INDArray> toWinners =
        values ->
            memory.run(
                MAX + "_bp", beforePool.shape(), arguments(window), beforePool.array, values);
    return tape.record(
        toWinners.apply(in.array),
        gradient -> {
          // With each winner weighted by the number of taps, a window's average is the winner.
          INDArray winners = toWinners.apply(memory.filled(window.taps(), in.shape()));
          INDArray weighted = arithmetic.combine("multiply", gradient, winners);
          tape.send(in, memory.run(AVERAGE, in.shape(), arguments(window), weighted));
        });
  }

  private Value run(String operator, Value in, long[] shape, int[] arguments) {
    return tape.record(
        memory.run(operator, shape, arguments, in.array),
        gradient ->
            tape.send(in, memory.run(operator + "_bp", in.shape(), arguments, in.array, gradient)));
  }

  private static int[] arguments(Window window) {
    return arguments(window.size(), window.size(), window.stride(), window.padding());
  }

  /** Size, stride, padding and dilation; then explicit padding that counts, and channels last. */
  private static int[] arguments(int height, int width, int stride, int padding) {
    return new int[] {height, width, stride, stride, padding, padding, 1, 1, 0, 1, 1};
  }
}
