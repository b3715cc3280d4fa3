package dev.venula.measure.trace;

import dev.venula.api.image.Mask;
import dev.venula.api.measure.Point;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.measure.VesselSegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Traces the vessels of a mask. Beyond thinning it, the work is on the centre lines alone. */
public final class Tracer {
  /** The Gaussian's sigma that takes the pixel grid's stairs out of the sections' centres. */
  private static final double SMOOTHING = 2.2;

  /** Two forks this much further apart than the radius of either are not one crossing. */
  private static final double APART = 2;

  /** A shorter branch is more junction than vessel, and has no calibre. */
  private static final double SHORTEST_IN_WIDTHS = 2.5;

  private final Outline outline;
  private final Trunks trunks;
  private final Map<Node, Point> places = new HashMap<>();

  private Tracer(Outline outline) {
    this.outline = outline;
    trunks = new Trunks(outline);
  }

  /** Traces vessels that all lie inside the field. */
  public static Vasculature trace(Mask vessels, Mask field) {
    Mask solid = Pinholes.filled(vessels);
    Outline outline = new Outline(solid);
    Graph graph = SkeletonWalk.graphOf(solid, outline);
    Tidying.tidy(graph, outline);
    Tracer tracer = new Tracer(outline);
    graph.edges().stream().filter(tracer::isDust).forEach(graph::remove);
    for (Edge edge : graph.edges()) {
      if (!edge.isRemoved() && tracer.isInCrossing(edge)) {
        graph.contract(edge);
      }
    }
    Courses courses = new Courses(graph, tracer.trunks);
    return new Vasculature(
        vessels,
        field,
        graph.edges().stream().map(edge -> tracer.segment(edge, courses)).toList(),
        graph.nodes().stream().filter(Node::isJunction).map(tracer::place).toList(),
        graph.nodes().stream().filter(Node::isTip).map(tracer::place).toList());
  }

  private boolean isDust(Edge edge) {
    return edge.from.isTip() && edge.to.isTip() && trunks.of(new Arm(edge, true)).isDust();
  }

  /** Thinning makes two forks of a shallow crossing, but their arms point at one place. */
  private boolean isInCrossing(Edge edge) {
    return edge.from != edge.to
        && edge.from.edges.size() == 3
        && edge.to.edges.size() == 3
        && place(edge.from).distanceTo(place(edge.to))
            < Math.min(edge.from.radius, edge.to.radius) + APART;
  }

  private VesselSegment segment(Edge edge, Courses courses) {
    Arm arm = new Arm(edge, true);
    Trunk trunk = trunks.of(arm);
    Point start = place(edge.from);
    Point end = place(edge.to);
    List<Point> points = new ArrayList<>(List.of(start));
    points.addAll(trunk.beyond(start).reversed().beyond(end).reversed().centres());
    points.add(end);
    Curve line = Curve.through(points).resampled(Trunk.SPACING).smoothed(SMOOTHING / Trunk.SPACING);
    double shortest = edge.from.isTip() && edge.to.isTip() ? 0 : SHORTEST_IN_WIDTHS;
    OptionalDouble calibre =
        trunk.calibre().stream().filter(width -> line.length() > shortest * width).findAny();
    Bends bends = Bends.of(arm, trunk, courses);
    return new VesselSegment(line.points(), line.length(), calibre, bends.mean(), bends.length());
  }

  /** Where the centre lines end that the skeleton ends at a node. */
  private Point place(Node node) {
    return places.computeIfAbsent(node, this::findPlace);
  }

  private Point findPlace(Node node) {
    if (!node.isTip()) {
      return node.isJunction() ? Junctions.meeting(node, arms(node), outline) : node.place;
    }
    Node other = node.edges.get(0).otherEnd(node);
    return (other.isTip() ? tip(node).oppositeTo(tip(other)) : tip(node)).place();
  }

  private List<Trunk> arms(Node node) {
    return Arm.allAt(node).stream().map(trunks::of).toList();
  }

  private Tip tip(Node node) {
    Trunk arm = arms(node).get(0);
    return arm.hasShapedEnd() ? TipFit.of(arm.wayOut(), arm.radius(), outline) : Tip.at(node.place);
  }
}
