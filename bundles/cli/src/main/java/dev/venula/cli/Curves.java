package dev.venula.cli;

import dev.venula.api.metric.Histogram;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The ROC and precision-recall curves of a histogram of probabilities. */
final class Curves {
  /** Beyond this share of false alarms, every ROC curve of vessels is flat. */
  private static final double MOST_FALSE_ALARMS = 0.2;

  /** How a threshold does, as shares of the vessel pixels and of the background. */
  record OperatingPoint(double sensitivity, double falseAlarms) {}

  private final List<OperatingPoint> points = new ArrayList<>();
  private final double vesselShare;

  Curves(Histogram histogram) {
    double vessel = total(histogram.vessel());
    double background = total(histogram.background());
    vesselShare = vessel / (vessel + background);
    double hits = 0;
    double falseAlarms = 0;
    for (int bin = Histogram.BINS - 1; bin >= 0; bin--) {
      hits += histogram.vessel().get(bin);
      falseAlarms += histogram.background().get(bin);
      points.add(new OperatingPoint(hits / vessel, falseAlarms / background));
    }
  }

  double vesselShare() {
    return vesselShare;
  }

  /** As SVG, with some named points marked. */
  String roc(Map<String, OperatingPoint> marks) {
    return draw(
        new Plot("ROC curve, whole image", "1 − specificity", MOST_FALSE_ALARMS, "Sensitivity"),
        point -> new Plot.Point(point.falseAlarms(), point.sensitivity()),
        marks);
  }

  /** As SVG, with some named points marked. */
  String precisionRecall(Map<String, OperatingPoint> marks) {
    return draw(
        new Plot("Precision–recall curve, whole image", "Recall", 1, "Precision"),
        point -> new Plot.Point(point.sensitivity(), precision(point)),
        marks);
  }

  private String draw(
      Plot plot, Function<OperatingPoint, Plot.Point> place, Map<String, OperatingPoint> marks) {
    plot.curve(points.stream().map(place));
    marks.forEach((name, point) -> plot.mark(name, place.apply(point)));
    return plot.svg();
  }

  private double precision(OperatingPoint point) {
    double hits = point.sensitivity() * vesselShare;
    return hits / (hits + point.falseAlarms() * (1 - vesselShare));
  }

  private static double total(List<Long> bins) {
    return bins.stream().mapToDouble(Long::doubleValue).sum();
  }
}
