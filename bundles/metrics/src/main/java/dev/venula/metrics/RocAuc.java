package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** The area under the ROC curve: the chance that a vessel pixel outranks a background pixel. */
@Component(service = Metric.class, property = "service.ranking:Integer=3")
@PluginId("roc-auc")
public final class RocAuc extends CurveMetric {
  @Override
  double strip(double vessel, double background, double vesselAbove, double backgroundAbove) {
    return background * (vesselAbove + vessel / 2);
  }

  @Override
  double whole(double vessel, double background) {
    return vessel * background;
  }
}
