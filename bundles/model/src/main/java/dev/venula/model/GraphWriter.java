package dev.venula.model;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation;
import dev.venula.api.network.Operation.AveragePool;
import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Operation.Concat;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Operation.Input;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Operation.MaxUnpool;
import dev.venula.api.network.Operation.Multiply;
import dev.venula.api.network.Operation.Relu;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Operation.Upsample;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Weights;
import dev.venula.api.network.Window;
import java.util.List;

/** Turns a network into an ONNX graph that pads a photo, computes, and crops, as engines do. */
final class GraphWriter {
  /** The ONNX operator set that the graph is written in, and the IR version that goes with it. */
  static final int OPSET = 17;

  static final int IR_VERSION = 8;

  private final Network network;
  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("venula");

  private GraphWriter(Network network) {
    this.network = network;
  }

  static GraphProto.Builder write(Weights weights) {
    Network network = weights.network();
    GraphWriter writer = new GraphWriter(network);
    for (Node node : network.nodes()) {
      writer.operation(node).proto().setName(network.name(node));
    }
    writer.cropAndSoftmax();
    for (Parameter parameter : network.parameters()) {
      writer.graph.addInitializer(
          Tensors.floats(
              Names.of(network, parameter), parameter.dimensions(), weights.values(parameter)));
    }
    return writer
        .graph
        .addInput(images(Names.PHOTO, network.inputChannels()))
        .addOutput(images(Names.LOGITS, network.classes()))
        .addOutput(images(Names.PROBABILITIES, network.classes()));
  }

  private OnnxNode operation(Node node) {
    Operation operation = node.operation();
    if (operation instanceof Input) {
      return pad(node);
    } else if (operation instanceof Conv conv) {
      return add(node, "Conv")
          .window(conv.window())
          .repeated("dilations", 2, conv.window().dilation())
          .integer("group", conv.groups());
    } else if (operation instanceof UpConv upConv) {
      Window window = upConv.window();
      int shortfall = window.stride() - window.size() + 2 * window.padding();
      return add(node, "ConvTranspose").window(window).repeated("output_padding", 2, shortfall);
    } else if (operation instanceof MaxPool pool) {
      return maxPool(node).window(pool.window());
    } else if (operation instanceof AveragePool pool) {
      return add(node, "AveragePool").window(pool.window()).integer("count_include_pad", 1);
    } else if (operation instanceof MaxUnpool) {
      return unpool(node);
    } else if (operation instanceof Upsample upsample) {
      float factor = upsample.factor();
      String scales = network.name(node) + "/scales";
      return add(
              node,
              "Resize",
              "",
              constant(Tensors.floats(scales, List.of(4), 1, 1, factor, factor)))
          .text("mode", "linear")
          .text("coordinate_transformation_mode", "half_pixel");
    } else if (operation instanceof Concat) {
      return add(node, "Concat").integer("axis", 1);
    } else if (operation instanceof Relu relu && relu.slope() > 0) {
      return add(node, "LeakyRelu").number("alpha", relu.slope());
    } else if (operation instanceof BatchNorm) {
      return add(node, "BatchNormalization")
          .number("epsilon", BatchNorm.EPSILON)
          .number("momentum", BatchNorm.MOMENTUM);
    } else if (operation instanceof Dropout dropout) {
      String ratio = network.name(node) + "/ratio";
      return add(node, "Dropout", constant(Tensors.floats(ratio, List.of(), dropout.rate())));
    }
    // The rest have no attributes, and all but one have their ONNX operator's name.
    return add(node, operation instanceof Multiply ? "Mul" : operation.getClass().getSimpleName());
  }

  /** Pads each side by (−side) mod alignment. */
  private OnnxNode pad(Node input) {
    long alignment = network.alignment();
    OnnxNode.add(graph, "shape", "Shape", Names.PHOTO);
    OnnxNode.add(graph, "negated_shape", "Neg", "shape");
    String multiples = constant(Tensors.longs("alignment", 1L, 1L, alignment, alignment));
    OnnxNode.add(graph, "pads_after", "Mod", "negated_shape", multiples);
    String before = constant(Tensors.longs("pads_before", 0L, 0L, 0L, 0L));
    OnnxNode.add(graph, "pads", "Concat", before, "pads_after").integer("axis", 0);
    return OnnxNode.add(graph, output(input), "Pad", Names.PHOTO, "pads");
  }

  private void cropAndSoftmax() {
    OnnxNode.add(graph, "size", "Shape", Names.PHOTO).integer("start", 2);
    String corner = constant(Tensors.longs("corner", 0L, 0L));
    String axes = constant(Tensors.longs("size_axes", 2L, 3L));
    OnnxNode.add(graph, Names.LOGITS, "Slice", output(network.output()), corner, "size", axes);
    OnnxNode.add(graph, Names.PROBABILITIES, "Softmax", Names.LOGITS).integer("axis", 1);
  }

  /** Gives indices only if they are used, since runtimes pool more slowly with them. */
  private OnnxNode maxPool(Node pool) {
    OnnxNode written = add(pool, "MaxPool");
    if (network.nodes().stream()
        .anyMatch(n -> n.operation() instanceof MaxUnpool && n.inputs().get(1).equals(pool))) {
      written.proto().addOutput(network.name(pool) + Names.INDICES);
    }
    return written;
  }

  private OnnxNode unpool(Node node) {
    Node pool = node.inputs().get(1);
    // ONNX Runtime needs the optional shape to unpool exactly.
    String shape = network.name(node) + "/shape";
    OnnxNode.add(graph, shape, "Shape", output(pool.inputs().get(0)));
    String indices = network.name(pool) + Names.INDICES;
    return OnnxNode.add(
            graph, output(node), "MaxUnpool", output(node.inputs().get(0)), indices, shape)
        .window(((MaxPool) pool.operation()).window());
  }

  /** Adds an operator on the node's inputs, then its parameters, then any others. */
  private OnnxNode add(Node node, String type, String... others) {
    OnnxNode added = OnnxNode.add(graph, output(node), type);
    node.inputs().forEach(input -> added.proto().addInput(output(input)));
    network.parameters().stream()
        .filter(parameter -> parameter.node().equals(node))
        .forEach(parameter -> added.proto().addInput(Names.of(network, parameter)));
    added.proto().addAllInput(List.of(others));
    return added;
  }

  private String constant(TensorProto tensor) {
    graph.addInitializer(tensor);
    return tensor.getName();
  }

  private String output(Node node) {
    return network.name(node) + Names.OUTPUT;
  }

  private static ValueInfoProto images(String name, int channels) {
    ValueInfoProto.Builder info = ValueInfoProto.newBuilder().setName(name);
    var tensor = info.getTypeBuilder().getTensorTypeBuilder();
    var shape = tensor.setElemType(TensorProto.DataType.FLOAT_VALUE).getShapeBuilder();
    shape.addDimBuilder().setDimParam("batch");
    shape.addDimBuilder().setDimValue(channels);
    shape.addDimBuilder().setDimParam("height");
    shape.addDimBuilder().setDimParam("width");
    return info.build();
  }
}
