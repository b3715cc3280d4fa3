package dev.venula.api.measure;

import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Settings;
import java.util.OptionalDouble;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A plug-in for one number that describes a photo's vessels. Every installed one is a column of
 * results, named by its id with underscores for hyphens and its {@link Unit}: {@code calibre_px}
 * and {@code calibre_um}. Columns are in order of service ranking.
 */
@ConsumerType
public interface Measurement extends Plugin {
  /** The value on the pixel grid, or empty if these vessels do not define it. */
  OptionalDouble measure(Vasculature vessels, Settings settings);

  default Unit unit() {
    return Unit.NONE;
  }
}
