package dev.venula.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Images;
import dev.venula.api.image.Photo;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.web.Problem.Status;
import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** {@code POST /api/segment}. The photo stays in memory, and only until the answer is sent. */
record Segmenting(Services services, Admission admission) {
  private static final String PNG = "image/png";
  private static final String DICOM = "application/dicom";

  /** A result as JSON; {@code seconds} is the time from the decoded photo to its mask. */
  record Result(
      String status,
      List<String> warnings,
      double quality,
      int width,
      int height,
      OptionalDouble micronsPerPixel,
      Optional<String> laterality,
      Map<String, OptionalDouble> measurements,
      ModelCard model,
      String engine,
      double seconds,
      List<Pictures.Picture> images) {}

  Reply segment(Call call) {
    String type =
        Accept.choose(call.header("Accept").orElse("*/*"), List.of(Json.TYPE, PNG, DICOM));
    if (call.header("Content-Type").orElse("").startsWith("multipart/")) {
      throw Status.WRONG_TYPE.because(
          "send the photo itself as the body, not a form (curl --data-binary @FILE)");
    }
    List<String> images =
        call.parameter("images").map(names -> List.of(names.split(",", -1))).orElse(List.of());
    Call.requireKnown("image", images, Pictures.NAMES);
    SegmentOptions options =
        new SegmentOptions(
            Optional.of(services.model(call.parameter("model"))), call.parameter("engine"));
    return admission.serve(call, file -> segment(file, options, type, images));
  }

  private Reply segment(byte[] file, SegmentOptions options, String type, List<String> pictures) {
    if (type.equals(DICOM) && !services.get(DicomWriter.class).recognises(file)) {
      throw Status.NOT_ACCEPTABLE.because("a DICOM Segmentation needs a DICOM file as its source");
    }
    Images images = services.get(Images.class);
    Photo photo = images.read(new ByteArrayInputStream(file), "the body");
    long start = System.nanoTime();
    Segmentation found = services.get(Segmenter.class).segment(photo, options);
    double seconds = (System.nanoTime() - start) / 1e9;
    Reply reply =
        switch (type) {
          case PNG -> Reply.of(PNG, images.png(found.vessels()));
          case DICOM ->
              Reply.of(
                  DICOM,
                  services
                      .get(DicomWriter.class)
                      .segmentation(file, found.vessels(), found.model().id()));
          default ->
              Reply.json(result(found, seconds, new Pictures(services, found).named(pictures)));
        };
    return reply
        .with("Venula-Status", status(found))
        .with("Venula-Warnings", encoded(String.join("; ", found.field().warnings())))
        .with("Venula-Model", encoded(found.model().id()))
        .with("Venula-Model-Sha256", found.model().sha256())
        .with("Venula-Engine", encoded(found.engine()));
  }

  private Result result(Segmentation found, double seconds, List<Pictures.Picture> images) {
    Photo photo = found.photo();
    return new Result(
        status(found),
        found.field().warnings(),
        found.field().quality(),
        photo.width(),
        photo.height(),
        photo.micronsPerPixel(),
        photo.laterality().map(Json::word),
        Assessing.measure(services, found.vessels(), found.field().mask(), photo.micronsPerPixel()),
        ModelCard.of(found.model()),
        found.engine(),
        seconds,
        images);
  }

  private static String status(Segmentation found) {
    return found.field().warnings().isEmpty() ? "ok" : "warning";
  }

  /** Percent-encodes, as a header holds only ASCII. */
  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
