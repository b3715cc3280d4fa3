package dev.venula.preprocess;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.FieldDetector;
import dev.venula.api.preprocess.Pipeline;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.api.preprocess.Preprocessor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link Pipelines} service. */
@Component
public final class PhotoPipelines implements Pipelines {
  private final Plugins plugins;

  @Activate
  public PhotoPipelines(@Reference Plugins plugins) {
    this.plugins = plugins;
  }

  @Override
  public Field detectField(Photo photo) {
    try (Leases<FieldDetector> detectors = plugins.leaseAll(FieldDetector.class)) {
      if (detectors.all().isEmpty()) {
        throw new VenulaException("no field detector is installed");
      }
      Lease<FieldDetector> best = detectors.all().get(0);
      Field field = best.call(detector -> detector.detect(photo));
      if (field.mask().width() != photo.width() || field.mask().height() != photo.height()) {
        throw LeasedPipeline.wrongSize(best);
      }
      return field;
    }
  }

  @Override
  public Pipeline open(Preprocessing preprocessing) {
    return new LeasedPipeline(
        preprocessing.diameter(), plugins.lease(Preprocessor.class, preprocessing.steps()));
  }
}
