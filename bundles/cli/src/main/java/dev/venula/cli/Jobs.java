package dev.venula.cli;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.Engines;
import dev.venula.api.image.ImageReader;
import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Measurer;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugin;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.FieldDetector;
import dev.venula.api.segment.Selection;
import dev.venula.cohort.Measuring;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** Builds a batch's jobs from the installed services. */
final class Jobs {
  /** The plug-ins that shape a result, and that a model does not pin. */
  private static final List<Class<? extends Plugin>> UNPINNED =
      List.of(ImageReader.class, FieldDetector.class, Measurement.class);

  private Jobs() {}

  static Measuring measuring(Services services, OptionalDouble micronsPerPixel, boolean segments) {
    String versions =
        UNPINNED.stream()
            .flatMap(type -> services.get(Plugins.class).list(type).stream())
            .map(plugin -> plugin.id() + "@" + plugin.version() + " " + plugin.bundle())
            .collect(Collectors.joining(", "));
    return new Measuring(services.get(Measurer.class), micronsPerPixel, segments, versions);
  }

  /** The engine that will run a model. It is settled once, so that a cohort has only one. */
  static String engine(Services services, EngineOption option, StoredModel model) {
    Optional<String> wanted = option.id().or(() -> services.get(Selection.class).engine());
    try (Lease<Engine> engine =
        services.get(Engines.class).lease(wanted, model.model().network())) {
      return engine.info().id();
    }
  }

  static int threads() {
    return Integer.getInteger("venula.threads", Runtime.getRuntime().availableProcessors());
  }
}
