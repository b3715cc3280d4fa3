package dev.venula.measure;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Measurements;
import dev.venula.api.measure.Measurer;
import dev.venula.api.measure.Vasculature;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugins;
import dev.venula.measure.trace.Tracer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Traces a mask once, and hands the result to every measurement. */
@Component
public final class MeasurerService implements Measurer {
  private final Plugins plugins;

  @Activate
  public MeasurerService(@Reference Plugins plugins) {
    this.plugins = plugins;
  }

  @Override
  public List<String> columns() {
    try (Leases<Measurement> measurements = plugins.leaseAll(Measurement.class)) {
      return measurements.all().stream()
          .flatMap(lease -> columnsOf(lease).stream().map(Column::name))
          .toList();
    }
  }

  @Override
  public Measurements measure(Mask vessels, Mask field, OptionalDouble micronsPerPixel) {
    Vasculature traced = Tracer.trace(inside(field, vessels), field);
    Map<String, OptionalDouble> values = new LinkedHashMap<>();
    try (Leases<Measurement> measurements = plugins.leaseAll(Measurement.class)) {
      for (Lease<Measurement> lease : measurements.all()) {
        OptionalDouble value = lease.call(plugin -> plugin.measure(traced, lease.settings()));
        for (Column column : columnsOf(lease)) {
          values.put(column.name(), column.convert(value, micronsPerPixel));
        }
      }
    }
    return new Measurements(traced, values);
  }

  /** A column, whose value is the one on the pixel grid times a power of the pixel's size. */
  private record Column(String name, int power) {
    OptionalDouble convert(OptionalDouble onGrid, OptionalDouble micronsPerPixel) {
      // NaN to the power 0 is 1, so only the columns in microns need the scale.
      double value =
          onGrid.orElse(Double.NaN) * Math.pow(micronsPerPixel.orElse(Double.NaN), power);
      return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
  }

  private static List<Column> columnsOf(Lease<Measurement> lease) {
    String name = lease.info().id().replace('-', '_');
    return switch (lease.call(Measurement::unit)) {
      case NONE -> List.of(new Column(name, 0));
      case LENGTH -> List.of(new Column(name + "_px", 0), new Column(name + "_um", 1));
      case PER_LENGTH -> List.of(new Column(name + "_per_px", 0), new Column(name + "_per_um", -1));
    };
  }

  private static Mask inside(Mask field, Mask vessels) {
    if (field.width() != vessels.width() || field.height() != vessels.height()) {
      throw new VenulaException(
          "the mask is %d×%d pixels, but its field is %d×%d"
              .formatted(vessels.width(), vessels.height(), field.width(), field.height()));
    }
    return vessels.and(field);
  }
}
