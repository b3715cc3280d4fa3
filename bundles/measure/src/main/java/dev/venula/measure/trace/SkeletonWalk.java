package dev.venula.measure.trace;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Point;
import dev.venula.skeleton.Skeleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a skeleton as a {@link Graph}: a pixel with two neighbours is part of an edge. */
final class SkeletonWalk {
  /** The eight ways, the diagonal ones at odd indices; adding 4 gives the opposite. */
  private static final int[] ACROSS = {1, 1, 0, -1, -1, -1, 0, 1};

  private static final int[] DOWN = {0, 1, 1, 1, 0, -1, -1, -1};

  private final Outline outline;
  private final int width;
  private final int[] pixels;

  /** For each pixel, a bit for each way to a neighbour; and those not yet walked. */
  private final int[] links;

  private final int[] unwalked;
  private final Map<Integer, Node> nodes = new HashMap<>();
  private final Graph graph = new Graph();

  private SkeletonWalk(Mask mask, Outline outline) {
    this.outline = outline;
    width = mask.width();
    pixels = Skeleton.of(mask).pixels();
    links = findLinks();
    unwalked = links.clone();
  }

  static Graph graphOf(Mask mask, Outline outline) {
    SkeletonWalk walk = new SkeletonWalk(mask, outline);
    for (int i = 0; i < walk.pixels.length; i++) {
      if (Integer.bitCount(walk.links[i]) != 2) {
        walk.leave(i);
      }
    }
    // What is left are rings, which may start anywhere.
    for (int i = 0; i < walk.pixels.length; i++) {
      walk.leave(i);
    }
    return walk.graph;
  }

  /** The pixels are sorted, so one cursor for each way finds all neighbours in a single sweep. */
  private int[] findLinks() {
    int[] found = new int[pixels.length];
    int[] cursors = new int[8];
    for (int i = 0; i < pixels.length; i++) {
      int column = pixels[i] % width;
      int ways = 0;
      for (int way = 0; way < 8; way++) {
        int wanted = neighbour(i, way);
        while (cursors[way] < pixels.length - 1 && pixels[cursors[way]] < wanted) {
          cursors[way]++;
        }
        boolean inRow = column + ACROSS[way] >= 0 && column + ACROSS[way] < width;
        ways |= inRow && pixels[cursors[way]] == wanted ? 1 << way : 0;
      }
      // A diagonal beside a straight step would make a triangle of every corner.
      int straight = ways & 0b0101_0101;
      found[i] = ways & ~(straight << 1 | straight >> 1 | straight << 7);
    }
    return found;
  }

  private void leave(int start) {
    if (links[start] == 0 && !nodes.containsKey(start)) {
      // A lone pixel may be a stepping stone in a broken vessel.
      Node twin = new Node(place(start), node(start).radius);
      graph.connect(node(start), twin, List.of(place(start), place(start)));
    }
    while (unwalked[start] != 0) {
      List<Point> chain = new ArrayList<>(List.of(place(start)));
      int at = start;
      do {
        int way = Integer.numberOfTrailingZeros(unwalked[at]);
        unwalked[at] &= ~(1 << way);
        int nearest = Math.max(0, at - width - 1);
        int furthest = Math.min(pixels.length, at + width + 2);
        at = Arrays.binarySearch(pixels, nearest, furthest, neighbour(at, way));
        unwalked[at] &= ~(1 << ((way + 4) % 8));
        chain.add(place(at));
      } while (at != start && Integer.bitCount(links[at]) == 2);
      graph.connect(node(start), node(at), chain);
    }
  }

  private Node node(int i) {
    return nodes.computeIfAbsent(i, key -> new Node(place(i), outline.clearance(place(i))));
  }

  private int neighbour(int i, int way) {
    return pixels[i] + DOWN[way] * width + ACROSS[way];
  }

  private Point place(int i) {
    int row = pixels[i] / width;
    return new Point(pixels[i] - row * width, row);
  }
}
