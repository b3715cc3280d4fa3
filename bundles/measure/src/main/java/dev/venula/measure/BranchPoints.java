package dev.venula.measure;

import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** The number of places where vessels fork or cross. */
@Component
@PluginId("branch-points")
public final class BranchPoints implements Measurement {
  @Override
  public OptionalDouble measure(Vasculature vessels, Settings settings) {
    return OptionalDouble.of(vessels.branchPoints().size());
  }
}
