package dev.venula.api.measure;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import java.util.List;
import java.util.OptionalDouble;
import org.osgi.annotation.versioning.ProviderType;

/** The service that traces vessels and runs every installed {@link Measurement}. Thread-safe. */
@ProviderType
public interface Measurer {
  /** The names of the values that {@link #measure} gives now, in order. */
  List<String> columns();

  /**
   * Measures the vessels inside a field.
   *
   * @param field {@link Mask#full} if it is unknown
   * @param micronsPerPixel empty if it is unknown
   * @throws VenulaException if the masks differ in size
   */
  Measurements measure(Mask vessels, Mask field, OptionalDouble micronsPerPixel);
}
