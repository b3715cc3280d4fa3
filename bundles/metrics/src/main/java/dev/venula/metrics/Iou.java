package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** Intersection over union; also called the Jaccard index. */
@Component(service = Metric.class, property = "service.ranking:Integer=5")
@PluginId("iou")
public final class Iou extends ConfusionMetric {
  @Override
  double score(double hits, double misses, double falseAlarms, double rejections) {
    return hits / (hits + misses + falseAlarms);
  }
}
