package dev.venula.segmenter;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.Engines;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.model.Model;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.Lease;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.Pipeline;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.preprocess.ScaledPhoto;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.segment.Selection;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Takes photos to their vessels. It holds one kind of plug-in at a time, so that no update waits on
 * a call that waits on that update.
 */
// Immediate, so that sessions outlive a host that gets and ungets the service for each photo.
@Component(immediate = true)
public final class PhotoSegmenter implements Segmenter {
  /** Leaves room in 1 GB for a 24-megapixel photo, its results and the JVM. */
  private static final long TILE_BYTES = 512L << 20;

  /** An engine spreads one run over all processors; only a large machine gains by more at once. */
  private static final int PROCESSORS_PER_RUN = 8;

  private static final Duration IDLE_LIFE = Duration.ofMinutes(1);

  /** Bundles start in any order, so the active model's is waited for this long after this one. */
  private static final Duration START_UP = Duration.ofSeconds(5);

  private static final Duration LOOK_AGAIN = Duration.ofMillis(20);

  private final long activated = System.nanoTime();
  private final Images images;
  private final Pipelines pipelines;
  private final Models models;
  private final Engines engines;
  private final Selection selection;
  private final long tileBytes = Math.min(TILE_BYTES, Runtime.getRuntime().maxMemory() / 2);
  private final Gate calls;
  private final Sessions sessions;

  @Activate
  public PhotoSegmenter(
      @Reference Images images,
      @Reference Pipelines pipelines,
      @Reference Models models,
      @Reference Engines engines,
      @Reference Selection selection) {
    this.images = images;
    this.pipelines = pipelines;
    this.models = models;
    this.engines = engines;
    this.selection = selection;
    int processors = Runtime.getRuntime().availableProcessors();
    // The spare places let the next photos be prepared while the engine runs.
    calls = new Gate(processors + 2);
    sessions = new Sessions(Math.max(1, processors / PROCESSORS_PER_RUN), IDLE_LIFE);
  }

  @Deactivate
  void deactivate() {
    sessions.close();
  }

  @Override
  public Segmentation segment(Photo photo, SegmentOptions options) {
    return segmentInTurn(() -> photo, options);
  }

  @Override
  public Segmentation segment(Path file, SegmentOptions options) {
    return segmentInTurn(() -> images.read(file), options);
  }

  @Override
  public Segmentation segment(InputStream file, SegmentOptions options) {
    return segmentInTurn(() -> images.read(file, "the stream"), options);
  }

  private Segmentation segmentInTurn(Supplier<Photo> photo, SegmentOptions options) {
    StoredModel model = options.model().orElseGet(this::activeModel);
    Optional<String> engine = options.engine().or(selection::engine);
    try {
      return calls.pass(() -> findVessels(photo.get(), model, engine));
    } catch (RuntimeException e) {
      // An interrupt shows in many ways, such as a closed channel.
      Gate.checkCancelled();
      throw e;
    }
  }

  private StoredModel activeModel() {
    while (true) {
      try {
        return models.get(selection.model());
      } catch (InvalidRequestException missing) {
        if (System.nanoTime() - activated > START_UP.toNanos()) {
          throw missing;
        }
        LockSupport.parkNanos(LOOK_AGAIN.toNanos());
        Gate.checkCancelled();
      }
    }
  }

  private Segmentation findVessels(Photo photo, StoredModel stored, Optional<String> engineId) {
    Model model = stored.model();
    Field field = pipelines.detectField(photo);
    Gate.checkCancelled();
    ScaledPhoto scaled;
    Prediction prediction;
    try (Pipeline pipeline = pipelines.open(model.preprocessing())) {
      scaled = pipeline.scale(photo, field);
      Raster input = pipeline.apply(scaled.image(), scaled.field());
      prediction = new Prediction(model, input, scaled.field(), tileBytesBeside(photo));
    }
    Lease<Engine> engine = engines.lease(engineId, model.network());
    Raster working = sessions.use(engine, model.weights(), prediction::run).probability();
    Gate.checkCancelled();
    Raster probability = scaled.restore(working);
    Mask vessels = probability.atLeast(model.threshold());
    return new Segmentation(photo, field, probability, vessels, stored, engine.info().id());
  }

  /**
   * A large photo and its results take about 12 bytes a pixel, which the engine must do without.
   */
  private long tileBytesBeside(Photo photo) {
    return Math.max(tileBytes / 3, tileBytes - 12L * photo.width() * photo.height());
  }
}
