package dev.venula.segmenter;

import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Cuts an image into tiles that fit a memory budget and give the same logits as the whole. */
final class Tiling {
  private Tiling() {}

  /** Along one side: a tile reads pixels {@code from} to {@code to}, and keeps a part of them. */
  record Span(int from, int keepFrom, int keepTo, int to) {
    int length() {
      return to - from;
    }
  }

  record Tile(Span across, Span down) {}

  /** As few tiles as keep the network's activations within {@code budget} bytes. */
  static List<Tile> of(Network network, int width, int height, long budget) {
    int columns = 1;
    int rows = 1;
    int margin = network.aligned(network.halo().orElse(0));
    if (network.halo().isPresent()) {
      // Below this, more tiles would add work and save little memory.
      int shortest = Math.max(network.alignment(), 2 * margin);
      double pixels = (double) budget / bytesPerPixel(network);
      while ((double) read(width, columns, margin) * read(height, rows, margin) > pixels
          && Math.max(width / columns, height / rows) > shortest) {
        if (width / columns > height / rows) {
          columns++;
        } else {
          rows++;
        }
      }
    }
    List<Tile> tiles = new ArrayList<>();
    for (Span down : spans(network, height, rows, margin)) {
      for (Span across : spans(network, width, columns, margin)) {
        tiles.add(new Tile(across, down));
      }
    }
    return tiles;
  }

  /** About the most pixels that a tile reads along a side that is cut into parts. */
  private static int read(int side, int parts, int margin) {
    return side / parts + Math.min(parts - 1, 2) * margin;
  }

  private static List<Span> spans(Network network, int side, int parts, int margin) {
    int step = network.aligned((side + parts - 1) / parts);
    List<Span> spans = new ArrayList<>();
    for (int start = 0; start < side; start += step) {
      int end = Math.min(side, start + step);
      spans.add(new Span(Math.max(0, start - margin), start, end, Math.min(side, end + margin)));
    }
    return spans;
  }

  /** The most that is alive at once, if each node's output is freed after its last use. */
  private static double bytesPerPixel(Network network) {
    Set<Node> alive = new HashSet<>(Set.of(network.output()));
    double peak = 0;
    for (int i = network.nodes().size() - 1; i >= 0; i--) {
      Node node = network.nodes().get(i);
      alive.addAll(node.inputs());
      peak = Math.max(peak, alive.stream().map(network::shape).mapToDouble(Tiling::floats).sum());
      alive.remove(node);
    }
    return peak * Float.BYTES;
  }

  private static double floats(Shape shape) {
    return (double) shape.channels() / (shape.stride() * shape.stride());
  }
}
