package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** The share of pixels that are right. */
@Component(service = Metric.class, property = "service.ranking:Integer=7")
@PluginId("accuracy")
public final class Accuracy extends ConfusionMetric {
  @Override
  double score(double hits, double misses, double falseAlarms, double rejections) {
    return (hits + rejections) / (hits + misses + falseAlarms + rejections);
  }
}
