package dev.venula.model;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** ONNX's constant tensors, to and from arrays. */
final class Tensors {
  private final Map<String, TensorProto> byName = new HashMap<>();

  Tensors(GraphProto graph) {
    graph.getInitializerList().forEach(tensor -> byName.put(tensor.getName(), tensor));
  }

  static TensorProto floats(String name, List<Integer> dimensions, float... values) {
    ByteBuffer bytes =
        ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    TensorProto.Builder tensor =
        TensorProto.newBuilder().setName(name).setDataType(TensorProto.DataType.FLOAT_VALUE);
    dimensions.forEach(tensor::addDims);
    return tensor.setRawData(ByteString.copyFrom(bytes)).build();
  }

  static TensorProto longs(String name, Long... values) {
    return TensorProto.newBuilder()
        .setName(name)
        .setDataType(TensorProto.DataType.INT64_VALUE)
        .addDims(values.length)
        .addAllInt64Data(List.of(values))
        .build();
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  int dimension(String name, int axis) {
    return Math.toIntExact(get(name).getDims(axis));
  }

  /** A view of the values of a tensor that must hold this many. */
  FloatBuffer view(String name, int size) {
    ByteString bytes = get(name).getRawData();
    if (bytes.size() != (long) size * Float.BYTES) {
      throw new IllegalArgumentException("tensor " + name + " does not hold " + size + " values");
    }
    return bytes.asReadOnlyByteBuffer().order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
  }

  float[] values(String name, int size) {
    FloatBuffer view = view(name, size);
    float[] values = new float[size];
    view.get(values);
    return values;
  }

  private TensorProto get(String name) {
    TensorProto tensor = byName.get(name);
    if (tensor == null) {
      throw new IllegalArgumentException("tensor " + name + " is missing");
    }
    return tensor;
  }
}
