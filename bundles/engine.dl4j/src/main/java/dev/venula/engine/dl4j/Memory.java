package dev.venula.engine.dl4j;

import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.factory.Nd4j;

/**
 * A session's native arrays. They are used again rather than freed, since the system would have to
 * map and clear fresh pages for each.
 */
final class Memory implements AutoCloseable {
  private final Map<List<Long>, Deque<INDArray>> spare = new HashMap<>();
  private final Set<INDArray> lent = Collections.newSetFromMap(new IdentityHashMap<>());

  /** An array that holds anything. */
  INDArray take(long... shape) {
    INDArray array = spares(shape).poll();
    if (array == null) {
      array = Nd4j.createUninitialized(DataType.FLOAT, shape, 'c');
    }
    lent.add(array);
    return array;
  }

  INDArray copyOf(float[] values, long... shape) {
    INDArray array = take(shape);
    floats(array).put(values);
    return array;
  }

  INDArray filled(float value, long... shape) {
    return take(shape).assign(value);
  }

  static float[] read(INDArray array) {
    float[] values = new float[Math.toIntExact(array.length())];
    floats(array).get(values);
    return values;
  }

  /** Runs one of ND4J's native operators that has one output. */
  INDArray run(String operator, long[] shape, int[] arguments, INDArray... inputs) {
    INDArray output = take(shape);
    run(operator, arguments, inputs, output);
    return output;
  }

  static void run(String operator, int[] arguments, INDArray[] inputs, INDArray... outputs) {
    Nd4j.exec(
        DynamicCustomOp.builder(operator)
            .addInputs(inputs)
            .addOutputs(outputs)
            .addIntegerArguments(arguments)
            .build());
  }

  void giveBack(INDArray array) {
    if (lent.remove(array)) {
      spares(array.shape()).push(array);
    }
  }

  /** Takes back every array but these. */
  void giveBackAllBut(Collection<INDArray> kept) {
    kept.forEach(lent::remove);
    lent.forEach(array -> spares(array.shape()).push(array));
    lent.clear();
    lent.addAll(kept);
  }

  /** Frees every array. New ones can still be taken. */
  @Override
  public void close() {
    giveBackAllBut(List.of());
    spare.values().forEach(arrays -> arrays.forEach(INDArray::close));
    spare.clear();
  }

  private Deque<INDArray> spares(long[] shape) {
    return spare.computeIfAbsent(LongStream.of(shape).boxed().toList(), key -> new ArrayDeque<>());
  }

  private static FloatBuffer floats(INDArray array) {
    return array.data().asNioFloat();
  }
}
