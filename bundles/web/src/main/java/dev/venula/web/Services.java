package dev.venula.web;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Datasets;
import dev.venula.api.engine.Engines;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Images;
import dev.venula.api.measure.Measurer;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.segment.Selection;
import dev.venula.api.train.Trainer;
import dev.venula.web.Problem.Status;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * The API's services as they are at this moment. Each is optional and dynamic, so that the server
 * stays up, and says what is missing, while bundles come and go.
 */
@Component(service = Services.class)
public final class Services {
  private static final Map<Class<?>, String> OPTIONAL_FEATURES =
      Map.of(
          Trainer.class, "train",
          Evaluator.class, "train",
          Datasets.class, "train",
          Measurer.class, "measure",
          DicomWriter.class, "dicom");

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Plugins plugins;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Engines engines;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Models models;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Selection selection;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Segmenter segmenter;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Images images;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Pipelines pipelines;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Measurer measurer;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Evaluator evaluator;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Trainer trainer;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable Datasets datasets;

  @Reference(cardinality = OPTIONAL)
  volatile @Nullable DicomWriter dicomWriter;

  <T> Optional<T> find(Class<T> type) {
    return Stream.<@Nullable Object>of(
            plugins,
            engines,
            models,
            selection,
            segmenter,
            images,
            pipelines,
            measurer,
            evaluator,
            trainer,
            datasets,
            dicomWriter)
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }

  <T> T get(Class<T> type) {
    String feature = OPTIONAL_FEATURES.get(type);
    return find(type)
        .orElseThrow(
            () ->
                feature == null
                    ? Status.UNAVAILABLE.because(
                        "the " + type.getSimpleName() + " service is not running")
                    : Status.NOT_INSTALLED.because(
                        "this needs the '" + feature + "' feature, which is not installed"));
  }

  /** The model with this id, or else the active one, whose absence is not the caller's fault. */
  StoredModel model(Optional<String> id) {
    Models models = get(Models.class);
    if (id.isPresent()) {
      return models.get(id.get());
    }
    String active = get(Selection.class).model();
    try {
      return models.get(active);
    } catch (VenulaException e) {
      throw Status.UNAVAILABLE.because("the active model cannot be used: " + e.getMessage());
    }
  }
}
