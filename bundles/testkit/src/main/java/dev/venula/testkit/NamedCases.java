package dev.venula.testkit;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A case for each operation and variant. */
final class NamedCases {
  private final List<NetworkCase> cases = new ArrayList<>();

  private NamedCases() {}

  static List<NetworkCase> all() {
    NamedCases named = new NamedCases();
    named.convolutions();
    named.enlargements();
    named.pools();
    named.pointwise();
    named.broadcasts("add", Node::add);
    named.broadcasts("multiply", Node::multiply);
    named.wiring();
    return named.cases;
  }

  private void convolutions() {
    for (int kernel : new int[] {1, 3, 5, 7}) {
      whole("conv " + kernel + " of the photo", 3, x -> x.conv(kernel, 2));
      inner("conv " + kernel, 5, x -> x.conv(kernel, 7));
      inner("conv " + kernel + ", stride 2", 4, x -> x.stridedConv(kernel, 8, 2).upsample(2));
    }
    for (int[] widths : new int[][] {{1, 24}, {8, 8}, {16, 32}, {24, 17}, {33, 16}, {20, 1}}) {
      String channels = ", " + widths[0] + " to " + widths[1] + " channels";
      inner("conv 3 and ReLU" + channels, widths[0], x -> x.conv(3, widths[1]).relu());
      inner("conv 1" + channels, widths[0], x -> x.conv(1, widths[1]));
    }
    whole("conv 3 of a grey photo", 1, x -> x.conv(3, 24).relu().conv(1, 3));
    inner("conv 5 and ReLU, 16 to 8 channels", 16, x -> x.conv(5, 8).relu());
    inner("conv 3, stride 3", 3, x -> x.stridedConv(3, 4, 3).upsample(3));
    inner("conv 3, 3 groups of 8", 24, x -> x.groupedConv(3, 24, 3).relu());
    inner("conv 3, 2 groups of 16", 32, x -> x.groupedConv(3, 32, 2));
    inner("conv 3, 2 groups of 3 to 5", 6, x -> x.groupedConv(3, 10, 2));
    inner("conv 1, 4 groups", 8, x -> x.groupedConv(1, 12, 4));
    inner("conv 5, depthwise", 9, x -> x.groupedConv(5, 9, 9));
    inner("conv 3, dilation 2", 8, x -> x.dilatedConv(3, 8, 2));
    inner("conv 5, dilation 3", 3, x -> x.dilatedConv(5, 4, 3));
    Conv everything = new Conv(new Window(3, 2, 2), 6, 2);
    inner(
        "conv 3, strided, dilated and grouped",
        4,
        x -> Node.of(everything, List.of(x)).upsample(2));
    inner("conv 3 of one pixel", 4, x -> x.add(x.globalAveragePool().conv(3, 4)));
  }

  private void enlargements() {
    for (int[] window : new int[][] {{2, 2}, {3, 2}, {4, 2}, {3, 1}, {3, 3}}) {
      inner(
          "transposed conv " + window[0] + ", stride " + window[1],
          5,
          x -> x.stridedConv(3, 6, window[1]).upConv(window[0], 7, window[1]));
    }
    for (int filters : new int[] {2, 3}) {
      inner(
          "transposed conv 4 to " + filters + " channels",
          9,
          x -> x.maxPool(2).upConv(4, filters, 2));
    }
    inner("transposed conv and ReLU, 16 to 24 channels", 16, x -> x.maxPool(2).upConv(24).relu());
    for (int factor : new int[] {1, 2, 3, 4}) {
      inner("upsample " + factor, 5, x -> x.averagePool(factor).upsample(factor));
    }
    inner("unpool 2", 5, x -> unpooled(x, 2));
    inner("unpool 3", 8, x -> unpooled(x, 3));
    inner("unpool among ReLU's ties", 16, x -> unpooled(x.relu(), 2));
    inner("unpool and skip", 8, x -> unpooled(x, 2).add(x));
    whole("unpool of the photo's pool", 3, x -> unpooled(x, 2).conv(3, 2));
  }

  private void pools() {
    for (int[] window : new int[][] {{2, 2}, {3, 3}, {3, 2}, {4, 2}, {3, 1}, {5, 1}}) {
      int size = window[0];
      int stride = window[1];
      String variant = " " + size + ", stride " + stride;
      inner("max-pool" + variant, 5, x -> x.maxPool(size, stride).upsample(stride));
      inner("average pool" + variant, 5, x -> x.averagePool(size, stride).upsample(stride));
    }
    inner("conv, ReLU and max-pool", 8, x -> x.conv(3, 16).relu().maxPool(2).upsample(2));
    inner("max-pool 3 among ReLU's ties", 16, x -> x.relu().maxPool(3, 1));
    inner("global max-pool", 9, x -> x.add(x.globalMaxPool()));
    inner("global average pool", 9, x -> x.add(x.globalAveragePool()));
    inner("global pool over padding", 8, x -> x.add(x.averagePool(4).globalAveragePool()));
  }

  private void pointwise() {
    for (int channels : new int[] {5, 16}) {
      String width = ", " + channels + " channels";
      inner("ReLU" + width, channels, Node::relu);
      inner("leaky ReLU" + width, channels, x -> x.leakyRelu(0.1));
      inner("sigmoid" + width, channels, Node::sigmoid);
      inner("conv, batch norm and ReLU" + width, channels, x -> x.batchNorm().relu());
      inner("batch norm after ReLU" + width, channels, x -> x.relu().batchNorm());
      inner("dropout" + width, channels, x -> x.relu().dropout(0.3));
    }
    inner("batch norm over padding", 6, x -> x.averagePool(4).batchNorm().upsample(4));
    inner(
        "two dropouts over padding",
        6,
        x -> x.dropout(0.5).averagePool(4).dropout(0.2).upsample(4));
    whole("batch norm first and last", 3, x -> x.batchNorm().conv(3, 2).batchNorm());
    whole("ReLU last", 3, x -> x.conv(3, 2).relu());
  }

  private void broadcasts(String name, BinaryOperator<Node> join) {
    inner(name, 9, x -> join.apply(x, x.conv(3, 9)));
    inner(name + " a node to itself", 8, x -> join.apply(x, x));
    inner(name + " channel with pixel", 5, x -> join.apply(x.conv(1, 1), x.globalAveragePool()));
    inner(
        name + " two single pixels",
        5,
        x -> x.add(join.apply(x.globalMaxPool(), x.globalAveragePool())));
    eitherSide(name + " one channel", join, x -> x.conv(1, 1));
    eitherSide(name + " one pixel", join, x -> x.globalAveragePool().conv(1, 10).sigmoid());
    eitherSide(name + " one value", join, x -> x.globalMaxPool().conv(1, 1));
  }

  private void eitherSide(String name, BinaryOperator<Node> join, UnaryOperator<Node> small) {
    inner(name + " on the right", 10, x -> join.apply(x, small.apply(x)));
    inner(name + " on the left", 10, x -> join.apply(small.apply(x), x));
  }

  private void wiring() {
    inner("a node used before and after its ReLU", 8, x -> x.relu().add(x).conv(3, 8).add(x));
    inner("concat of odd widths", 5, x -> x.conv(3, 3).concat(x, x.conv(1, 1).relu()).conv(3, 4));
    inner("concat of 8 and 16", 8, x -> x.conv(3, 16).relu().concat(x).conv(3, 8));
    inner("concat of a node with itself", 6, x -> x.concat(x));
    inner("concat of concat", 4, x -> x.concat(x.conv(1, 8)).concat(x.relu().concat(x.conv(3, 3))));
    inner("a node in two concats", 8, x -> x.concat(x.relu()).conv(3, 8).concat(x));
    inner("ReLU and max-pool of concat", 8, x -> x.concat(x.conv(1, 3)).relu().maxPool(3, 1));
    inner(
        "concat of single pixels",
        4,
        x -> x.multiply(x.globalMaxPool().concat(x.globalAveragePool()).conv(1, 4)));
    inner(
        "concat of ReLUs that nothing else reads",
        8,
        x -> x.conv(3, 5).leakyRelu(0.2).concat(x, x.conv(5, 17).relu()).conv(3, 8));
    inner(
        "the same, into a strided convolution",
        8,
        x ->
            x.conv(3, 5)
                .leakyRelu(0.2)
                .concat(x, x.conv(5, 17).relu())
                .stridedConv(3, 8, 2)
                .upConv(8));
    whole("concat of the photo", 3, x -> x.concat(x.conv(3, 5)).conv(3, 2));
    whole("concat last", 3, x -> x.conv(3, 1).concat(x.conv(1, 1)));
    inner(
        "U-Net",
        6,
        x -> x.relu().maxPool(2).conv(3, 8).relu().upConv(8).relu().concat(x).conv(3, 8));
    Network wide = new Network(Node.input(3).conv(3, 8).conv(3, 8).sigmoid().conv(1, 2));
    cases.add(new NetworkCase("many tiles", wide, 3, 37, 70));
  }

  private static Node unpooled(Node in, int size) {
    Node pool = in.maxPool(size);
    return pool.add(pool.conv(3, 1)).maxUnpool(pool);
  }

  /** Puts the subject between two convolutions, so that gradients must pass through it. */
  private void inner(String name, int channels, UnaryOperator<Node> subject) {
    whole(name, 2, x -> subject.apply(x.conv(3, channels).named("stem")).conv(1, 2).named("head"));
  }

  private void whole(String name, int channels, UnaryOperator<Node> graph) {
    cases.add(new NetworkCase(name, new Network(graph.apply(Node.input(channels))), 2, 11, 13));
  }
}
