package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** Matthews' correlation coefficient of prediction and label. */
@Component(service = Metric.class, property = "service.ranking:Integer=4")
@PluginId("mcc")
public final class Mcc extends ConfusionMetric {
  @Override
  double score(double hits, double misses, double falseAlarms, double rejections) {
    return (hits * rejections - misses * falseAlarms)
        / Math.sqrt(
            (hits + misses)
                * (hits + falseAlarms)
                * (rejections + misses)
                * (rejections + falseAlarms));
  }
}
