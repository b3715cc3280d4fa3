package dev.venula.api.network;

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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One operation and its inputs. Each building method returns a new node and leaves this one as it
 * is. Whether nodes fit together is checked when they become a {@link Network}.
 */
public final class Node {
  private final Operation operation;
  private final List<Node> inputs;
  private final Optional<String> label;

  private Node(Operation operation, List<Node> inputs, Optional<String> label) {
    this.operation = operation;
    this.inputs = List.copyOf(inputs);
    this.label = label;
  }

  /** Any operation, for what the building methods do not cover. */
  public static Node of(Operation operation, List<Node> inputs) {
    return new Node(operation, inputs, Optional.empty());
  }

  public static Node input(int channels) {
    return of(new Input(channels), List.of());
  }

  /** A convolution that keeps the size. The kernel is odd. */
  public Node conv(int kernel, int filters) {
    return groupedConv(kernel, filters, 1);
  }

  public Node groupedConv(int kernel, int filters, int groups) {
    return then(new Conv(new Window(kernel, 1, 1), filters, groups));
  }

  public Node stridedConv(int kernel, int filters, int stride) {
    return then(new Conv(new Window(kernel, stride, 1), filters, 1));
  }

  public Node dilatedConv(int kernel, int filters, int dilation) {
    return then(new Conv(new Window(kernel, 1, dilation), filters, 1));
  }

  /** A 2×2 transposed convolution, which doubles the size. */
  public Node upConv(int filters) {
    return upConv(2, filters, 2);
  }

  public Node upConv(int kernel, int filters, int stride) {
    return then(new UpConv(new Window(kernel, stride, 1), filters));
  }

  /** Max-pooling over windows that do not overlap. */
  public Node maxPool(int size) {
    return maxPool(size, size);
  }

  public Node maxPool(int size, int stride) {
    return then(new MaxPool(new Window(size, stride, 1)));
  }

  /** Average pooling over windows that do not overlap. */
  public Node averagePool(int size) {
    return averagePool(size, size);
  }

  public Node averagePool(int size, int stride) {
    return then(new AveragePool(new Window(size, stride, 1)));
  }

  public Node globalMaxPool() {
    return then(new GlobalMaxPool());
  }

  public Node globalAveragePool() {
    return then(new GlobalAveragePool());
  }

  /** Puts each value where {@code pool}, made by {@link #maxPool(int)}, found its maximum. */
  public Node maxUnpool(Node pool) {
    return then(new MaxUnpool(), pool);
  }

  /** Enlarges by bilinear interpolation. */
  public Node upsample(int factor) {
    return then(new Upsample(factor));
  }

  public Node concat(Node... others) {
    return then(new Concat(), others);
  }

  public Node add(Node other) {
    return then(new Add(), other);
  }

  public Node multiply(Node other) {
    return then(new Multiply(), other);
  }

  public Node relu() {
    return leakyRelu(0);
  }

  public Node leakyRelu(double slope) {
    return then(new Relu((float) slope));
  }

  public Node sigmoid() {
    return then(new Sigmoid());
  }

  public Node batchNorm() {
    return then(new BatchNorm());
  }

  public Node dropout(double rate) {
    return then(new Dropout((float) rate));
  }

  /** The same node under a name of your own, for messages and model files. */
  public Node named(String name) {
    return new Node(operation, inputs, Optional.of(name));
  }

  public Operation operation() {
    return operation;
  }

  public List<Node> inputs() {
    return inputs;
  }

  Optional<String> label() {
    return label;
  }

  private Node then(Operation next, Node... others) {
    return of(next, Stream.concat(Stream.of(this), Stream.of(others)).toList());
  }
}
