package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** The share of background pixels that are left alone. */
@Component(service = Metric.class, property = "service.ranking:Integer=8")
@PluginId("specificity")
public final class Specificity extends ConfusionMetric {
  @Override
  double score(double hits, double misses, double falseAlarms, double rejections) {
    return rejections / (rejections + falseAlarms);
  }
}
