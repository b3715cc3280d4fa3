package dev.venula.engine.dl4j;

import static java.util.Objects.requireNonNull;

import dev.venula.api.engine.Tensor;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation;
import dev.venula.api.network.Operation.Add;
import dev.venula.api.network.Operation.AveragePool;
import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Operation.Concat;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Operation.GlobalAveragePool;
import dev.venula.api.network.Operation.GlobalMaxPool;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Operation.MaxUnpool;
import dev.venula.api.network.Operation.Multiply;
import dev.venula.api.network.Operation.Relu;
import dev.venula.api.network.Operation.Sigmoid;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Operation.Upsample;
import dev.venula.api.network.Parameter.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a network from photos to logits and, if it trains, back to the gradients. */
final class Pass {
  private final Network network;
  private final Memory memory;
  private final OptionalInt seed;
  private final Tape tape;
  private final Parameters parameters;
  private final Arithmetic arithmetic;
  private final Convolutions convolutions;
  private final Pools pools;
  private final Map<Node, Value> values = new HashMap<>();
  private @Nullable Value logits;

  /** A pass trains if it has a {@code seed} for dropout. */
  Pass(Network network, float[] weights, Memory memory, OptionalInt seed) {
    this.network = network;
    this.memory = memory;
    this.seed = seed;
    tape = new Tape(memory);
    parameters = new Parameters(network, weights, memory);
    arithmetic = new Arithmetic(tape, memory);
    convolutions = new Convolutions(tape, memory, arithmetic);
    pools = new Pools(tape, memory, arithmetic);
  }

  /** Stops between two nodes once the caller is interrupted. */
  Tensor forward(Tensor photos, BooleanSupplier interrupted) {
    Map<Node, Node> lastReaders = new HashMap<>();
    network.nodes().forEach(node -> reads(node).forEach(read -> lastReaders.put(read, node)));
    for (Node node : network.nodes()) {
      if (seed.isEmpty() && interrupted.getAsBoolean()) {
        throw new CancellationException("interrupted");
      }
      values.put(node, node.inputs().isEmpty() ? input(photos) : compute(node));
      if (seed.isEmpty()) {
        values.keySet().removeIf(read -> node.equals(lastReaders.get(read)));
        memory.giveBackAllBut(values.values().stream().map(value -> value.array).toList());
      }
    }
    logits = arithmetic.crop(value(network.output()), 0, photos.height(), photos.width());
    return new Tensor(
        photos.batch(),
        photos.height(),
        photos.width(),
        network.classes(),
        Memory.read(logits.array));
  }

  float[] backward(Tensor logitGradients) {
    Value last = requireNonNull(logits);
    if (logitGradients.values().length != last.array.length()) {
      throw new IllegalArgumentException("the gradients do not have the size of the logits");
    }
    tape.send(last, memory.copyOf(logitGradients.values(), last.shape()));
    tape.rewind();
    return parameters.gradients();
  }

  private Value input(Tensor photos) {
    long[] shape = {photos.batch(), photos.height(), photos.width(), network.inputChannels()};
    if (photos.channels() != network.inputChannels()) {
      throw new IllegalArgumentException(
          "the network takes " + network.inputChannels() + " channels, not " + photos.channels());
    }
    long[] aligned = {
      shape[0], network.aligned(photos.height()), network.aligned(photos.width()), shape[3]
    };
    return new Value(arithmetic.padded(memory.copyOf(photos.values(), shape), aligned, 0));
  }

  private Value compute(Node node) {
    Operation operation = node.operation();
    List<Value> inputs = node.inputs().stream().map(this::value).toList();
    Value in = inputs.get(0);
    if (operation instanceof Conv conv) {
      return convolutions.conv(
          in, parameters.denseKernel(node, conv), parameters.get(node, Role.BIAS), conv.window());
    } else if (operation instanceof UpConv upConv) {
      return convolutions.upConv(
          in, parameters.get(node, Role.KERNEL), parameters.get(node, Role.BIAS), upConv.window());
    } else if (operation instanceof MaxPool pool) {
      return pools.pool(Pools.MAX, in, pool.window());
    } else if (operation instanceof AveragePool pool) {
      return pools.pool(Pools.AVERAGE, in, pool.window());
    } else if (operation instanceof GlobalMaxPool) {
      return pools.global(Pools.MAX, in);
    } else if (operation instanceof GlobalAveragePool) {
      return pools.global(Pools.AVERAGE, in);
    } else if (operation instanceof MaxUnpool) {
      Node pool = node.inputs().get(1);
      return pools.unpool(in, value(pool.inputs().get(0)), ((MaxPool) pool.operation()).window());
    } else if (operation instanceof Upsample upsample) {
      return convolutions.upsample(in, upsample.factor());
    } else if (operation instanceof Concat) {
      return arithmetic.concat(inputs);
    } else if (operation instanceof Add) {
      return arithmetic.add(in, inputs.get(1));
    } else if (operation instanceof Multiply) {
      return arithmetic.multiply(in, inputs.get(1));
    } else if (operation instanceof Relu relu) {
      return arithmetic.relu(in, relu.slope());
    } else if (operation instanceof Sigmoid) {
      return arithmetic.sigmoid(in);
    } else if (operation instanceof BatchNorm) {
      Normalisation normalisation = new Normalisation(tape, memory, arithmetic, parameters);
      return seed.isEmpty()
          ? normalisation.byRunningStatistics(node, in)
          : normalisation.byBatch(node, in);
    }
    return seed.isEmpty() ? in : dropout((Dropout) operation, network.nodes().indexOf(node), in);
  }

  private Value dropout(Dropout dropout, int position, Value in) {
    float[] factors = new float[Math.toIntExact(in.array.length())];
    for (int i = 0; i < factors.length; i++) {
      factors[i] = dropout.factor(seed.getAsInt(), position, i);
    }
    return arithmetic.scale(in, memory.copyOf(factors, in.shape()));
  }

  /** A node's inputs and, if it unpools, what was pooled. */
  private static Stream<Node> reads(Node node) {
    return node.operation() instanceof MaxUnpool
        ? Stream.concat(node.inputs().stream(), node.inputs().get(1).inputs().stream())
        : node.inputs().stream();
  }

  private Value value(Node node) {
    return requireNonNull(values.get(node));
  }
}
