package dev.venula.web;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Datasets;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.measure.Measurer;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.Selection;
import dev.venula.api.train.Trainer;
import dev.venula.web.Problem.Status;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The API's services as they are at this moment; {@code lookup} finds one by its simple name. */
record Services(Function<String, @Nullable Object> lookup) {
  private static final Map<Class<?>, String> OPTIONAL_FEATURES =
      Map.of(
          Trainer.class, "train",
          Evaluator.class, "train",
          Datasets.class, "train",
          Measurer.class, "measure",
          DicomWriter.class, "dicom");

  <T> Optional<T> find(Class<T> type) {
    return Optional.ofNullable(lookup.apply(type.getSimpleName())).map(type::cast);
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
