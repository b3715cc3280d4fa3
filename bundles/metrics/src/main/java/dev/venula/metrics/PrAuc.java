package dev.venula.metrics;

import dev.venula.api.metric.Metric;
import dev.venula.api.plugin.PluginId;
import org.osgi.service.component.annotations.Component;

/** The area under the precision–recall curve, as average precision: steps, not trapezoids. */
@Component(service = Metric.class, property = "service.ranking:Integer=2")
@PluginId("pr-auc")
public final class PrAuc extends CurveMetric {
  @Override
  double strip(double vessel, double background, double vesselAbove, double backgroundAbove) {
    double hits = vesselAbove + vessel;
    return vessel == 0 ? 0 : vessel * hits / (hits + backgroundAbove + background);
  }

  @Override
  double whole(double vessel, double background) {
    return vessel;
  }
}
