package dev.venula.testkit;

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
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Parameter.Role;
import dev.venula.api.network.Shape;
import dev.venula.api.network.Weights;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One forward pass in plain float64: the meaning of every operation, which engines must match. */
public final class ReferencePass {
  private final Network network;
  private final double[] weights;
  private final double[] weightsAfter;
  private final Tensor photos;
  private final OptionalInt seed;
  private final Map<Node, Grid> outputs = new HashMap<>();
  private double margin = Double.POSITIVE_INFINITY;

  private ReferencePass(Network network, double[] weights, Tensor photos, OptionalInt seed) {
    this.network = network;
    this.weights = weights;
    this.weightsAfter = weights.clone();
    this.photos = photos;
    this.seed = seed;
  }

  public static ReferencePass inference(Weights weights, Tensor photos) {
    return of(weights, photos, OptionalInt.empty());
  }

  static ReferencePass training(Weights weights, Tensor photos, int seed) {
    return of(weights, photos, OptionalInt.of(seed));
  }

  private static ReferencePass of(Weights weights, Tensor photos, OptionalInt seed) {
    float[] values = weights.values();
    double[] widened = IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    return new ReferencePass(weights.network(), widened, photos, seed).run();
  }

  /** The logits, in the order of {@link Tensor#values}. */
  public double[] logits() {
    Grid all = output(network.output());
    return new Grid(photos.batch(), photos.height(), photos.width(), all.channels, all::get).values;
  }

  /** A parameter's values after this pass, which moves running statistics if it trains. */
  double[] after(Parameter parameter) {
    return slice(weightsAfter, parameter);
  }

  /**
   * How near any ReLU came to its kink, or any maximum to a rival. Rounding of that size could
   * reroute a gradient. Exact ties do not count, as every engine must break them alike.
   */
  double margin() {
    return margin;
  }

  /** The same pass with a step added to one parameter. */
  ReferencePass nudged(Parameter parameter, double[] step) {
    double[] moved = weights.clone();
    for (int i = 0; i < step.length; i++) {
      moved[parameter.offset() + i] += step[i];
    }
    ReferencePass pass = new ReferencePass(network, moved, photos, seed);
    network.nodes().stream()
        .takeWhile(node -> !node.equals(parameter.node()))
        .forEach(node -> pass.outputs.put(node, output(node)));
    return pass.run();
  }

  private ReferencePass run() {
    int height = network.aligned(photos.height());
    int width = network.aligned(photos.width());
    for (Node node : network.nodes()) {
      if (!outputs.containsKey(node)) {
        Shape shape = network.shape(node);
        Grid.Formula formula = node.inputs().isEmpty() ? this::paddedPhoto : formula(node);
        outputs.put(
            node,
            new Grid(
                photos.batch(), shape.side(height), shape.side(width), shape.channels(), formula));
      }
    }
    return this;
  }

  private double paddedPhoto(int n, int y, int x, int c) {
    return y < photos.height() && x < photos.width()
        ? photos.values()[((n * photos.height() + y) * photos.width() + x) * photos.channels() + c]
        : 0;
  }

  private Grid.Formula formula(Node node) {
    Operation operation = node.operation();
    List<Grid> inputs = node.inputs().stream().map(this::output).toList();
    Grid in = inputs.get(0);
    if (operation instanceof Conv conv) {
      return Formulas.conv(in, conv, values(node, Role.KERNEL), values(node, Role.BIAS));
    } else if (operation instanceof UpConv upConv) {
      return Formulas.upConv(in, upConv, values(node, Role.KERNEL), values(node, Role.BIAS));
    } else if (operation instanceof MaxPool pool) {
      return (n, y, x, c) -> maximum(in, Formulas.taps(in, pool.window(), n, y, x, c).toArray());
    } else if (operation instanceof AveragePool pool) {
      return (n, y, x, c) ->
          Formulas.sum(in, Formulas.taps(in, pool.window(), n, y, x, c)) / pool.window().taps();
    } else if (operation instanceof GlobalMaxPool) {
      return (n, y, x, c) -> maximum(in, Formulas.plane(in, n, c).toArray());
    } else if (operation instanceof GlobalAveragePool) {
      return (n, y, x, c) -> Formulas.sum(in, Formulas.plane(in, n, c)) / (in.height * in.width);
    } else if (operation instanceof MaxUnpool) {
      Node pool = node.inputs().get(1);
      return Formulas.unpool(
          in, output(pool.inputs().get(0)), ((MaxPool) pool.operation()).window());
    } else if (operation instanceof Upsample upsample) {
      return Formulas.upsample(in, upsample.factor());
    } else if (operation instanceof Concat) {
      return Formulas.concat(inputs);
    } else if (operation instanceof Add) {
      return (n, y, x, c) -> in.get(n, y, x, c) + inputs.get(1).get(n, y, x, c);
    } else if (operation instanceof Multiply) {
      return (n, y, x, c) -> in.get(n, y, x, c) * inputs.get(1).get(n, y, x, c);
    } else if (operation instanceof Relu relu) {
      return (n, y, x, c) -> rectified(in.get(n, y, x, c), relu.slope());
    } else if (operation instanceof Sigmoid) {
      return (n, y, x, c) -> 1 / (1 + Math.exp(-in.get(n, y, x, c)));
    } else if (operation instanceof BatchNorm) {
      return batchNorm(node, in);
    }
    return seed.isEmpty()
        ? in::get
        : dropout((Dropout) operation, network.nodes().indexOf(node), in);
  }

  private Grid.Formula dropout(Dropout dropout, int position, Grid in) {
    return (n, y, x, c) ->
        dropout.factor(seed.getAsInt(), position, in.index(n, y, x, c)) == 0
            ? 0
            : in.get(n, y, x, c) / (1 - dropout.rate());
  }

  private Grid.Formula batchNorm(Node node, Grid in) {
    double[] mean = values(node, Role.MEAN);
    double[] variance = values(node, Role.VARIANCE);
    if (seed.isPresent()) {
      Arrays.setAll(mean, c -> in.mean(c, value -> value));
      Arrays.setAll(variance, c -> in.mean(c, value -> (value - mean[c]) * (value - mean[c])));
      moveTowards(network.parameter(node, Role.MEAN), mean);
      moveTowards(network.parameter(node, Role.VARIANCE), variance);
    }
    double[] scale = values(node, Role.SCALE);
    double[] bias = values(node, Role.BIAS);
    return (n, y, x, c) ->
        (in.get(n, y, x, c) - mean[c]) / Math.sqrt(variance[c] + BatchNorm.EPSILON) * scale[c]
            + bias[c];
  }

  private void moveTowards(Parameter statistic, double[] ofBatch) {
    for (int c = 0, at = statistic.offset(); c < ofBatch.length; c++, at++) {
      weightsAfter[at] = Formulas.mix(ofBatch[c], weights[at], BatchNorm.MOMENTUM);
    }
  }

  private double rectified(double value, double slope) {
    narrowMargin(Math.abs(value));
    return value > 0 ? value : value * slope;
  }

  private double maximum(Grid in, int[] places) {
    double maximum = in.values[Formulas.winner(in, IntStream.of(places))];
    for (int place : places) {
      narrowMargin(maximum - in.values[place]);
    }
    return maximum;
  }

  private void narrowMargin(double gap) {
    if (gap > Formulas.TIE) {
      margin = Math.min(margin, gap);
    }
  }

  private Grid output(Node node) {
    return requireNonNull(outputs.get(node));
  }

  private double[] values(Node node, Role role) {
    return slice(weights, network.parameter(node, role));
  }

  private static double[] slice(double[] all, Parameter parameter) {
    return Arrays.copyOfRange(all, parameter.offset(), parameter.offset() + parameter.size());
  }
}
