package dev.venula.engine.dl4j;

import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Parameter.Role;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Batch norm, made of simpler operations because the gradient of ND4J's own fails. */
record Normalisation(Tape tape, Memory memory, Arithmetic arithmetic, Parameters parameters) {
  Value byRunningStatistics(Node node, Value in) {
    Value centred = arithmetic.add(in, negated(parameters.perChannel(node, Role.MEAN)));
    return scaled(node, centred, parameters.perChannel(node, Role.VARIANCE));
  }

  Value byBatch(Node node, Value in) {
    Value mean = arithmetic.channelMeans(in);
    Value centred = arithmetic.add(in, negated(mean));
    Value variance = arithmetic.channelMeans(arithmetic.multiply(centred, centred));
    parameters.moveTowards(node, Role.MEAN, mean);
    parameters.moveTowards(node, Role.VARIANCE, variance);
    return scaled(node, centred, variance);
  }

  private Value scaled(Node node, Value centred, Value variance) {
    Value factor =
        arithmetic.multiply(parameters.perChannel(node, Role.SCALE), inverseDeviation(variance));
    return arithmetic.add(
        arithmetic.multiply(centred, factor), parameters.perChannel(node, Role.BIAS));
  }

  private Value negated(Value in) {
    return arithmetic.scale(in, memory.filled(-1, in.shape()));
  }

  private Value inverseDeviation(Value variance) {
    return tape.record(
        power(variance, -0.5),
        gradient -> tape.send(variance, power(variance, -1.5).muli(gradient).muli(-0.5)));
  }

  private INDArray power(Value variance, double exponent) {
    float[] values = Memory.read(variance.array);
    for (int c = 0; c < values.length; c++) {
      values[c] = (float) Math.pow(values[c] + BatchNorm.EPSILON, exponent);
    }
    return memory.copyOf(values, variance.shape());
  }
}
