package dev.venula.web;

import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.measure.Measurer;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Prediction;
import dev.venula.api.metric.Score;
import dev.venula.web.Problem.Status;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** {@code POST /api/assess}: measures any mask, and scores it if a label comes with it. */
record Assessing(Services services, Admission admission) {
  /** Image files in Base64. */
  record Request(
      @Nullable String mask,
      @Nullable String field,
      @Nullable String probability,
      @Nullable String label,
      @Nullable Double micronsPerPixel) {}

  record Scored(String metric, String region, Double value, Optional<String> problem) {
    static Scored of(Score score) {
      return new Scored(score.metric(), Json.word(score.region()), score.value(), score.problem());
    }
  }

  /** {@code label} is the label as it was understood: a PNG file of 0 and 255, in Base64. */
  record Result(
      Map<String, OptionalDouble> measurements, List<Scored> scores, Optional<String> label) {}

  /** None if the feature that measures is not installed. */
  static Map<String, OptionalDouble> measure(
      Services services, Mask vessels, Mask field, OptionalDouble scale) {
    return services
        .find(Measurer.class)
        .map(measurer -> measurer.measure(vessels, field, scale).values())
        .orElse(Map.of());
  }

  Reply assess(Call call) {
    return admission.serve(call, body -> Reply.json(assess(Json.read(body, Request.class))));
  }

  private Result assess(Request request) {
    Mask vessels = mask(Json.required(request.mask(), "mask"), "mask");
    Mask field =
        request.field() == null
            ? Mask.full(vessels.width(), vessels.height())
            : mask(request.field(), "field");
    Map<String, OptionalDouble> measurements =
        measure(services, vessels, field, scale(request.micronsPerPixel()));
    if (request.label() == null) {
      return new Result(measurements, List.of(), Optional.empty());
    }
    Mask label = mask(request.label(), "label");
    Prediction prediction =
        new Prediction(
            vessels,
            Optional.ofNullable(request.probability()).map(this::probability),
            Optional.empty());
    List<Score> scores =
        services.get(Evaluator.class).score(new Comparison(prediction, label, field));
    return new Result(
        measurements,
        scores.stream().map(Scored::of).toList(),
        Optional.of(Base64.getEncoder().encodeToString(services.get(Images.class).png(label))));
  }

  private Mask mask(String base64, String field) {
    return services.get(Images.class).readMask(file(base64, field), field);
  }

  private Raster probability(String base64) {
    String field = "probability";
    return Prediction.probabilityOf(
        services.get(Images.class).read(file(base64, field), field), field);
  }

  private static OptionalDouble scale(@Nullable Double microns) {
    if (microns != null && microns <= 0) {
      throw Status.BAD_REQUEST.because("micronsPerPixel must be above 0");
    }
    return microns == null ? OptionalDouble.empty() : OptionalDouble.of(microns);
  }

  private static InputStream file(String base64, String field) {
    try {
      return new ByteArrayInputStream(Base64.getDecoder().decode(base64));
    } catch (IllegalArgumentException e) {
      throw Status.BAD_REQUEST.because("field " + field + " is not Base64");
    }
  }
}
