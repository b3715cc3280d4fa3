package dev.venula.cohort;

import dev.venula.api.VenulaException;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Images;
import dev.venula.api.image.Laterality;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.model.StoredModel;
import dev.venula.api.preprocess.Field;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.files.FileFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the vessels in each photo, measures them, and draws them. */
public final class SegmentJob extends Job {
  /** Enough to judge a mask by, and small enough for a report to show fifty at once. */
  private static final int OVERLAY_SIDE = 1024;

  /**
   * What to segment with, and what to write besides the mask, field and overlay.
   *
   * @param engine an engine's id
   * @param dicom present to write a DICOM Segmentation of each DICOM input
   */
  public record Options(
      StoredModel model, String engine, boolean probability, Optional<DicomWriter> dicom) {}

  private final Images images;
  private final Segmenter segmenter;
  private final Measuring measuring;
  private final Options options;

  public SegmentJob(Images images, Segmenter segmenter, Measuring measuring, Options options) {
    this.images = images;
    this.segmenter = segmenter;
    this.measuring = measuring;
    this.options = options;
  }

  @Override
  List<String> columns() {
    return Stream.of(
            Row.LEADING,
            List.of("quality"),
            measuring.columns(),
            List.of("field_diameter_px", "laterality"),
            outputs().stream().map(Output::column).toList(),
            List.of("model", "model_sha256", "engine"))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  Set<Output> outputs() {
    Set<Output> outputs = EnumSet.of(Output.MASK, Output.FIELD, Output.OVERLAY);
    if (options.probability()) {
      outputs.add(Output.PROBABILITY);
    }
    options.dicom().ifPresent(writer -> outputs.add(Output.DICOM_SEG));
    outputs.addAll(measuring.outputs());
    return outputs;
  }

  @Override
  String settings() {
    StoredModel model = options.model();
    return String.join(" ", model.id(), model.sha256(), options.engine(), measuring.settings());
  }

  @Override
  Row sign(Row row) {
    return row.with("model", options.model().id())
        .with("model_sha256", options.model().sha256())
        .with("engine", options.engine());
  }

  @Override
  Result process(Input input, PixelBudget.Share memory) {
    Map<Output, byte[]> files = new EnumMap<>(Output.class);
    Found found = segment(input, memory, files);
    Field field = found.field();
    List<String> warnings = new ArrayList<>(field.warnings());
    files.put(Output.MASK, images.png(found.vessels()));
    files.put(Output.FIELD, images.png(field.mask()));
    try {
      options.dicom().ifPresent(writer -> files.put(Output.DICOM_SEG, dicom(writer, input, found)));
    } catch (VenulaException e) {
      warnings.add("no DICOM Segmentation: " + e.getMessage());
    }
    double diameter = Math.max(field.width(), field.height());
    Result measured =
        measuring.measure(
            input,
            found.vessels(),
            field.mask(),
            found.micronsPerPixel(),
            vessels ->
                field.warnings().isEmpty() ? Doubts.ofFound(vessels, diameter) : Optional.empty());
    files.putAll(measured.files());
    Row row =
        measured
            .row()
            .warnedOf(warnings)
            .with("quality", field.quality())
            .with("field_diameter_px", diameter)
            .with(
                "laterality",
                found.eye().map(eye -> eye.name().toLowerCase(Locale.ROOT)).orElse(""));
    return new Result(row, files);
  }

  /**
   * A segmentation without its photo and probabilities, which are seven of its nine bytes a pixel.
   */
  private record Found(
      Mask vessels, Field field, OptionalDouble micronsPerPixel, Optional<Laterality> eye) {}

  private Found segment(Input input, PixelBudget.Share memory, Map<Output, byte[]> files) {
    Photo photo = images.read(input.file());
    memory.resize(photo.width(), photo.height());
    Segmentation result =
        segmenter.segment(
            photo, SegmentOptions.DEFAULTS.withModel(options.model()).withEngine(options.engine()));
    if (options.probability()) {
      files.put(Output.PROBABILITY, images.png(result.probability()));
    }
    files.put(Output.OVERLAY, images.overlay(photo, result.vessels(), OVERLAY_SIDE));
    return new Found(result.vessels(), result.field(), photo.micronsPerPixel(), photo.laterality());
  }

  private byte[] dicom(DicomWriter writer, Input input, Found found) {
    try {
      byte[] source = Files.readAllBytes(input.file());
      if (!writer.recognises(source)) {
        throw new VenulaException("the photo is not a DICOM file");
      }
      return writer.segmentation(source, found.vessels(), options.model().id());
    } catch (IOException e) {
      throw FileFailures.of("cannot read", input.file(), e);
    }
  }
}
