package dev.venula.measure.trace;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Point;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Traces the vessels of a mask. Beyond thinning it, the work is on the centre lines alone. */
public final class Tracer {
  private final Outline outline;
  private final List<Point> endPoints = new ArrayList<>();

  private Tracer(Mask vessels) {
    outline = new Outline(vessels);
  }

  /** Traces vessels that all lie inside the field. */
  public static Vasculature trace(Mask vessels, Mask field) {
    Tracer tracer = new Tracer(vessels);
    Graph graph = SkeletonWalk.graphOf(vessels, tracer.outline);
    Tidying.tidy(graph);
    List<VesselSegment> segments = new ArrayList<>();
    for (Edge edge : graph.edges()) {
      Trunk trunk = Trunk.of(edge, tracer.outline);
      if (!(edge.from.isTip() && edge.to.isTip() && trunk.isDust())) {
        segments.add(tracer.segment(edge, trunk));
      }
    }
    List<Point> branchPoints =
        graph.nodes().stream().filter(Node::isJunction).map(node -> node.place).toList();
    return new Vasculature(vessels, field, segments, branchPoints, tracer.endPoints);
  }

  private VesselSegment segment(Edge edge, Trunk trunk) {
    List<Point> points = new ArrayList<>(trunk.centres());
    for (Node node : List.of(edge.from, edge.to)) {
      Collections.reverse(points);
      if (node.isTip()) {
        Tips.extend(points, node.place, trunk.radiusAt(node == edge.from), outline);
        endPoints.add(points.get(points.size() - 1));
      } else {
        points.add(node.place);
      }
    }
    Curve line = trunk.smooth(points);
    return new VesselSegment(line.points(), line.length(), trunk.calibre(), trunk.curvature());
  }
}
