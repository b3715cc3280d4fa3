package dev.venula.model;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import com.google.protobuf.ByteString;
import dev.venula.api.network.Window;
import java.util.Collections;
import java.util.List;

/** Fills in one node of an ONNX graph that is being built. */
record OnnxNode(NodeProto.Builder proto) {
  static OnnxNode add(GraphProto.Builder graph, String output, String type, String... inputs) {
    return new OnnxNode(
        graph.addNodeBuilder().setOpType(type).addAllInput(List.of(inputs)).addOutput(output));
  }

  OnnxNode integer(String name, int value) {
    attribute(name, AttributeType.INT).setI(value);
    return this;
  }

  /** Sets a list that repeats one value, as square windows do for each axis or side. */
  OnnxNode repeated(String name, int times, long value) {
    attribute(name, AttributeType.INTS).addAllInts(Collections.nCopies(times, value));
    return this;
  }

  OnnxNode number(String name, float value) {
    attribute(name, AttributeType.FLOAT).setF(value);
    return this;
  }

  OnnxNode text(String name, String value) {
    attribute(name, AttributeType.STRING).setS(ByteString.copyFromUtf8(value));
    return this;
  }

  OnnxNode window(Window window) {
    repeated("kernel_shape", 2, window.size());
    repeated("strides", 2, window.stride());
    return repeated("pads", 4, window.padding());
  }

  private AttributeProto.Builder attribute(String name, AttributeType type) {
    return proto.addAttributeBuilder().setName(name).setType(type);
  }
}
