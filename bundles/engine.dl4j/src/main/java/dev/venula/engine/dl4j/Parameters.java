package dev.venula.engine.dl4j;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Parameter.Role;
import dev.venula.api.network.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import org.nd4j.linalg.api.ndarray.INDArray;

/** One pass's copies of the weights, and the way from their gradients back to one flat array. */
final class Parameters {
  /** For each of a parameter's weights, {@code places} says where in the array it lies. */
  private record Placed(Parameter parameter, Value value, IntUnaryOperator places) {}

  private final Network network;
  private final float[] weights;
  private final Memory memory;
  private final List<Placed> placed = new ArrayList<>();

  /** Shares {@code weights}, and moves the running statistics in it. */
  Parameters(Network network, float[] weights, Memory memory) {
    this.network = network;
    this.weights = weights;
    this.memory = memory;
  }

  Value get(Node node, Role role) {
    Parameter parameter = network.parameter(node, role);
    return place(parameter, i -> i, parameter.dimensions().stream().mapToLong(d -> d).toArray());
  }

  /** A value for each channel, shaped to broadcast. */
  Value perChannel(Node node, Role role) {
    Parameter parameter = network.parameter(node, role);
    return place(parameter, i -> i, 1, 1, 1, parameter.size());
  }

  /** ND4J cannot group a convolution, nor dilate one on oneDNN, so zeros fill out the kernel. */
  Value denseKernel(Node node, Conv conv) {
    Window window = conv.window();
    int span = window.span();
    int channels = network.shape(node.inputs().get(0)).channels();
    int depth = channels / conv.groups();
    IntUnaryOperator places =
        i -> {
          int tap = i % window.taps();
          int filter = i / window.taps() / depth;
          int channel =
              filter / (conv.filters() / conv.groups()) * depth + i / window.taps() % depth;
          int within = (tap / window.size() * span + tap % window.size()) * window.dilation();
          return (filter * channels + channel) * span * span + within;
        };
    return place(
        network.parameter(node, Role.KERNEL), places, conv.filters(), channels, span, span);
  }

  void moveTowards(Node node, Role statistic, Value ofBatch) {
    int at = network.parameter(node, statistic).offset();
    for (float value : Memory.read(ofBatch.array)) {
      weights[at] = BatchNorm.MOMENTUM * weights[at] + (1 - BatchNorm.MOMENTUM) * value;
      at++;
    }
  }

  float[] gradients() {
    float[] all = new float[network.trainableCount()];
    for (Placed one : placed) {
      INDArray gradient = one.value().gradient;
      if (gradient != null) {
        float[] values = Memory.read(gradient);
        for (int i = 0, size = one.parameter().size(); i < size; i++) {
          all[one.parameter().offset() + i] = values[one.places().applyAsInt(i)];
        }
      }
    }
    return all;
  }

  private Value place(Parameter parameter, IntUnaryOperator places, long... shape) {
    float[] values =
        new float[Math.toIntExact(LongStream.of(shape).reduce(1, Math::multiplyExact))];
    for (int i = 0, size = parameter.size(); i < size; i++) {
      values[places.applyAsInt(i)] = weights[parameter.offset() + i];
    }
    Value value = new Value(memory.copyOf(values, shape));
    placed.add(new Placed(parameter, value, places));
    return value;
  }
}
