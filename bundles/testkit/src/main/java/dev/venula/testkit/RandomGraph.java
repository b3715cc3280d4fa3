package dev.venula.testkit;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import java.util.Random;

/** Draws small graphs of nested blocks, in which any operation may follow any other. */
final class RandomGraph {
  private static final int[] WIDTHS = {1, 3, 4, 6, 8, 12, 16};

  private final Random random;

  private RandomGraph(Random random) {
    this.random = random;
  }

  static NetworkCase draw(int seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    RandomGraph graph = new RandomGraph(random);
    int channels = graph.width();
    Node stem = Node.input(1 + random.nextInt(3)).conv(3, channels);
    Network network = new Network(graph.chain(stem, channels, 2).conv(1, 2 + random.nextInt(2)));
    // Deeper padding would hold values that are equal only before rounding, which unpooling shows.
    int height = network.aligned(5 + random.nextInt(8)) - random.nextInt(2);
    int width = network.aligned(5 + random.nextInt(8)) - 1;
    return new NetworkCase("random graph " + seed, network, 1 + random.nextInt(3), height, width);
  }

  /** Some blocks, each of which keeps the size and the number of channels. */
  private Node chain(Node in, int channels, int depth) {
    Node node = in;
    for (int blocks = 1 + depth / 2 + random.nextInt(2); blocks > 0; blocks--) {
      node =
          depth > 0 && random.nextInt(3) > 0
              ? branch(node, channels, depth - 1)
              : layer(node, channels);
    }
    return node;
  }

  private Node layer(Node in, int channels) {
    return switch (random.nextInt(10)) {
      case 0 -> in.conv(1 + 2 * random.nextInt(3), channels);
      case 1 -> in.groupedConv(3, channels, channels % 2 == 0 ? 2 : channels).relu();
      case 2 -> in.dilatedConv(3, channels, 2);
      case 3 -> in.relu();
      case 4 -> in.leakyRelu(0.2);
      case 5 -> in.sigmoid().conv(1, channels);
      case 6 -> in.batchNorm();
      case 7 -> in.dropout(0.25);
      case 8 -> in.maxPool(3, 1);
      default -> in.averagePool(3, 1);
    };
  }

  private Node branch(Node in, int channels, int depth) {
    int other = width();
    return switch (random.nextInt(7)) {
      case 0 -> in.add(chain(in, channels, depth));
      case 1 -> chain(in.conv(1, other), other, depth).concat(in).conv(3, channels);
      case 2 ->
          chain(in.stridedConv(3, other, 2), other, depth)
              .upConv(2 + random.nextInt(3), channels, 2);
      case 3 -> chain(in.averagePool(2), channels, depth).upsample(2).add(in);
      case 4 -> {
        Node pool = in.maxPool(2);
        yield chain(pool, channels, depth).maxUnpool(pool);
      }
      case 5 -> in.multiply(chain(in, channels, depth).conv(3, 1).sigmoid());
      default -> {
        Node summary = random.nextBoolean() ? in.globalMaxPool() : in.globalAveragePool();
        yield summary.conv(1, channels).sigmoid().multiply(in);
      }
    };
  }

  private int width() {
    return WIDTHS[random.nextInt(WIDTHS.length)];
  }
}
