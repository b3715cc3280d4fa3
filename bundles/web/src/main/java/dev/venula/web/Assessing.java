package dev.venula.web;

import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.measure.Measurer;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Prediction;
import dev.venula.web.Problem.Status;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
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

  record Scored(String metric, String region, Double value, Optional<String> problem) {}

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
    Images images = services.get(Images.class);
    Mask vessels = images.readMask(file(Json.required(request.mask(), "mask"), "mask"), "mask");
    Mask field =
        request.field() == null
            ? Mask.full(vessels.width(), vessels.height())
            : images.readMask(file(request.field(), "field"), "field");
    Double microns = request.micronsPerPixel();
    if (microns != null && microns <= 0) {
      throw Status.BAD_REQUEST.because("micronsPerPixel must be above 0");
    }
    Map<String, OptionalDouble> measurements =
        measure(
            services,
            vessels,
            field,
            microns == null ? OptionalDouble.empty() : OptionalDouble.of(microns));
    if (request.label() == null) {
      return new Result(measurements, List.of(), Optional.empty());
    }
    Mask label = images.readMask(file(request.label(), "label"), "label");
    Optional<Raster> probability =
        Optional.ofNullable(request.probability())
            .map(text -> shades(images.read(file(text, "probability"), "probability")));
    List<Scored> scores =
        services
            .get(Evaluator.class)
            .score(
                new Comparison(
                    new Prediction(vessels, probability, Optional.of(field)), label, field))
            .stream()
            .map(
                s ->
                    new Scored(
                        s.metric(),
                        s.region().name().toLowerCase(Locale.ROOT),
                        s.value(),
                        s.problem()))
            .toList();
    return new Result(
        measurements, scores, Optional.of(Base64.getEncoder().encodeToString(images.png(label))));
  }

  private static InputStream file(String base64, String field) {
    try {
      return new ByteArrayInputStream(Base64.getDecoder().decode(base64));
    } catch (IllegalArgumentException e) {
      throw Status.BAD_REQUEST.because("field " + field + " is not Base64");
    }
  }

  private static Raster shades(Photo grey) {
    float[] values = new float[grey.width() * grey.height()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (grey.rgb()[3 * i] & 255) / 255f;
    }
    return new Raster(grey.width(), grey.height(), 1, values);
  }
}
