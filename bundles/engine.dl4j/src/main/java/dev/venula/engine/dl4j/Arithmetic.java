package dev.venula.engine.dl4j;

import java.util.List;
import java.util.stream.IntStream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;

/** Differentiable operations on single values, and the copying of whole blocks. */
record Arithmetic(Tape tape, Memory memory) {
  Value add(Value a, Value b) {
    return tape.record(
        combine("add", a.array, b.array),
        gradient -> {
          tape.send(a, summedTo(a, memory.take(gradient.shape()).assign(gradient)));
          tape.send(b, summedTo(b, memory.take(gradient.shape()).assign(gradient)));
        });
  }

  Value multiply(Value a, Value b) {
    return tape.record(
        combine("multiply", a.array, b.array),
        gradient -> {
          tape.send(a, summedTo(a, combine("multiply", gradient, b.array)));
          tape.send(b, summedTo(b, combine("multiply", gradient, a.array)));
        });
  }

  /** Multiplies by constants. */
  Value scale(Value in, INDArray factors) {
    return tape.record(
        combine("multiply", in.array, factors),
        gradient -> tape.send(in, combine("multiply", gradient, factors)));
  }

  /** Each channel's mean over all pixels of all images. */
  Value channelMeans(Value in) {
    long[] shape = {1, 1, 1, in.channels()};
    double share = (double) in.channels() / in.array.length();
    return tape.record(
        sums(in.array, shape).muli(share),
        gradient ->
            tape.send(in, combine("multiply", memory.filled((float) share, in.shape()), gradient)));
  }

  Value relu(Value in, float slope) {
    return activate(slope == 0 ? "relu" : "lrelu", in, (double) slope);
  }

  Value sigmoid(Value in) {
    return activate("sigmoid", in);
  }

  Value concat(List<Value> parts) {
    long[] shape = parts.get(0).shape();
    shape[3] = parts.stream().mapToLong(Value::channels).sum();
    INDArray[] arrays = parts.stream().map(part -> part.array).toArray(INDArray[]::new);
    return tape.record(
        memory.run("concat", shape, new int[] {3}, arrays),
        gradient -> {
          long first = 0;
          for (Value part : parts) {
            tape.send(
                part, memory.take(part.shape()).assign(block(gradient, part.shape(), 0, first)));
            first += part.channels();
          }
        });
  }

  /** The part that starts {@code margin} pixels from the top and the left. */
  Value crop(Value in, int margin, long height, long width) {
    if (in.height() == height && in.width() == width) {
      return in;
    }
    long[] shape = {in.batch(), height, width, in.channels()};
    return tape.record(
        memory.take(shape).assign(block(in.array, shape, margin, 0)),
        gradient -> tape.send(in, padded(gradient, in.shape(), margin)));
  }

  /** Zeros of a larger shape, with the array {@code margin} pixels from the top and the left. */
  INDArray padded(INDArray array, long[] shape, int margin) {
    INDArray padded = memory.filled(0, shape);
    block(padded, array.shape(), margin, 0).assign(array);
    return padded;
  }

  /** Runs an operator on two arrays, broadcasting both. */
  INDArray combine(String operator, INDArray a, INDArray b) {
    long[] shape = IntStream.range(0, 4).mapToLong(i -> Math.max(a.size(i), b.size(i))).toArray();
    return memory.run(operator, shape, Tape.NO_ARGUMENTS, a, b);
  }

  private Value activate(String operator, Value in, Double... arguments) {
    return tape.record(
        activation(operator, arguments, in.array),
        gradient -> tape.send(in, activation(operator + "_bp", arguments, in.array, gradient)));
  }

  private INDArray activation(String operator, Double[] arguments, INDArray... inputs) {
    INDArray output = memory.take(inputs[0].shape());
    Nd4j.exec(
        DynamicCustomOp.builder(operator)
            .addInputs(inputs)
            .addOutputs(output)
            .addFloatingPointArguments(arguments)
            .build());
    return output;
  }

  /** Undoes broadcasting, and takes over the array. */
  private INDArray summedTo(Value target, INDArray gradient) {
    if (gradient.length() == target.array.length()) {
      return gradient;
    }
    INDArray sums = sums(gradient, target.shape());
    memory.giveBack(gradient);
    return sums;
  }

  /** Adds up along each axis on which the shape is 1. */
  private INDArray sums(INDArray array, long[] shape) {
    int[] axes = IntStream.range(0, 4).filter(i -> shape[i] == 1).toArray();
    INDArray sums = memory.take(shape);
    Nd4j.exec(
        DynamicCustomOp.builder("reduce_sum")
            .addInputs(array)
            .addOutputs(sums)
            .addIntegerArguments(axes)
            .addBooleanArguments(true)
            .build());
    return sums;
  }

  private static INDArray block(INDArray whole, long[] shape, long margin, long firstChannel) {
    return whole.get(
        NDArrayIndex.all(),
        NDArrayIndex.interval(margin, margin + shape[1]),
        NDArrayIndex.interval(margin, margin + shape[2]),
        NDArrayIndex.interval(firstChannel, firstChannel + shape[3]));
  }
}
