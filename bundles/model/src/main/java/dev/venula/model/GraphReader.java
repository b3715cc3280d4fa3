package dev.venula.model;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import dev.venula.api.VenulaException;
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
import dev.venula.api.network.Operation.Input;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Operation.MaxUnpool;
import dev.venula.api.network.Operation.Multiply;
import dev.venula.api.network.Operation.Relu;
import dev.venula.api.network.Operation.Sigmoid;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Operation.Upsample;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Weights;
import dev.venula.api.network.Window;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rebuilds a network and its weights from the ONNX graph that {@link GraphWriter} made. */
final class GraphReader {
  private final GraphProto graph;
  private final Tensors tensors;
  private final Map<String, Node> producers = new HashMap<>();

  GraphReader(GraphProto graph) {
    this.graph = graph;
    this.tensors = new Tensors(graph);
  }

  Weights read() {
    Network network = network();
    Limits.check(network);
    // Views come first, so that no room is made for weights that the file only claims to hold.
    List<FloatBuffer> views = new ArrayList<>();
    for (Parameter parameter : network.parameters()) {
      views.add(tensors.view(Names.of(network, parameter), parameter.size()));
    }
    FloatBuffer all = FloatBuffer.allocate(network.weightCount());
    views.forEach(all::put);
    Limits.checkValues(network, all.array());
    return new Weights(network, all.array());
  }

  private Network network() {
    Limits.checkNodes(graph.getNodeCount());
    for (NodeProto proto : graph.getNodeList()) {
      if (proto.getOutput(0).equals(Names.LOGITS)) {
        return new Network(producer(proto.getInput(0)));
      }
      if (proto.getOutput(0).endsWith(Names.OUTPUT)) {
        List<Node> inputs = new ArrayList<>();
        for (String input : proto.getInputList()) {
          if (input.endsWith(Names.OUTPUT) || input.endsWith(Names.INDICES)) {
            inputs.add(producer(input));
          }
        }
        Node node = Node.of(operation(proto), inputs).named(proto.getName());
        proto.getOutputList().forEach(output -> producers.put(output, node));
      }
    }
    throw new IllegalArgumentException("the graph has no logits");
  }

  private Operation operation(NodeProto node) {
    return switch (node.getOpType()) {
      case "Pad" -> new Input(inputChannels());
      case "Conv" ->
          new Conv(
              window(node, first(node, "dilations")),
              tensors.dimension(node.getInput(1), 0),
              Math.toIntExact(attribute(node, "group").getI()));
      case "ConvTranspose" -> new UpConv(window(node, 1), tensors.dimension(node.getInput(1), 1));
      case "MaxPool" -> new MaxPool(window(node, 1));
      case "AveragePool" -> new AveragePool(window(node, 1));
      case "GlobalMaxPool" -> new GlobalMaxPool();
      case "GlobalAveragePool" -> new GlobalAveragePool();
      case "MaxUnpool" -> new MaxUnpool();
      case "Resize" -> new Upsample((int) tensors.values(node.getInput(2), 4)[3]);
      case "Concat" -> new Concat();
      case "Add" -> new Add();
      case "Mul" -> new Multiply();
      case "Relu" -> new Relu(0);
      case "LeakyRelu" -> new Relu(attribute(node, "alpha").getF());
      case "Sigmoid" -> new Sigmoid();
      case "BatchNormalization" -> new BatchNorm();
      case "Dropout" -> new Dropout(tensors.values(node.getInput(1), 1)[0]);
      default ->
          throw new VenulaException(
              "it uses the operation " + node.getOpType() + ", which this version of Venula lacks");
    };
  }

  private int inputChannels() {
    return Math.toIntExact(
        graph.getInput(0).getType().getTensorType().getShape().getDim(1).getDimValue());
  }

  private Node producer(String tensor) {
    Node node = producers.get(tensor);
    if (node == null) {
      throw new IllegalArgumentException("no earlier node computes " + tensor);
    }
    return node;
  }

  private static Window window(NodeProto node, int dilation) {
    int size = first(node, "kernel_shape");
    Limits.checkWindow(node.getName(), size, dilation);
    return new Window(size, first(node, "strides"), dilation);
  }

  private static int first(NodeProto node, String list) {
    return Math.toIntExact(attribute(node, list).getInts(0));
  }

  private static AttributeProto attribute(NodeProto node, String name) {
    for (AttributeProto attribute : node.getAttributeList()) {
      if (attribute.getName().equals(name)) {
        return attribute;
      }
    }
    throw new IllegalArgumentException("node " + node.getName() + " has no " + name);
  }
}
