package dev.venula.measure.trace;

import dev.venula.api.measure.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the edges that pass near a point, by the squares of a coarse grid that they cross. */
final class PixelIndex {
  private static final int SIDE = 16;

  /** A pixel of an edge, other than its first and last. */
  record Place(Edge edge, int index) {
    Point point() {
      return edge.pixels.get(index);
    }
  }

  private record Square(int column, int row) {
    static Square of(Point point) {
      return new Square((int) point.x() / SIDE, (int) point.y() / SIDE);
    }
  }

  private final Map<Square, List<Place>> squares = new HashMap<>();

  PixelIndex(Graph graph) {
    graph.edges().forEach(this::add);
  }

  void add(Edge edge) {
    for (int i = 1; i < edge.pixels.size() - 1; i += 2) {
      Place place = new Place(edge, i);
      squares.computeIfAbsent(Square.of(place.point()), square -> new ArrayList<>()).add(place);
    }
  }

  /**
   * Every other pixel within a square's side, and some further off, of edges still in the graph.
   */
  List<Place> near(Point point) {
    Square middle = Square.of(point);
    List<Place> near = new ArrayList<>();
    for (int row = middle.row() - 1; row <= middle.row() + 1; row++) {
      for (int column = middle.column() - 1; column <= middle.column() + 1; column++) {
        near.addAll(squares.getOrDefault(new Square(column, row), List.of()));
      }
    }
    near.removeIf(place -> place.edge().isRemoved());
    return near;
  }
}
