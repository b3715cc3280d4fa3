package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** The share of vessel pixels that are found; also called recall. */
@Component(service = Metric.class, property = "service.ranking:Integer=9")
@PluginId("sensitivity")
public final class Sensitivity extends ConfusionMetric {
  @Override
  double score(double hits, double misses, double falseAlarms, double rejections) {
    return hits / (hits + misses);
  }
}
