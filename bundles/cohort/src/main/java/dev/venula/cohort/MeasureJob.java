package dev.venula.cohort;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.files.FileFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures the vessels in existing masks. */
public final class MeasureJob extends Job {
  private final Images images;
  private final Measuring measuring;
  private final Optional<Path> fields;

  /** The files of the folder of fields, by their names without extension. */
  private final Map<String, List<Path>> fieldsByStem;

  /**
   * Without {@code fields}, a mask that {@code venula segment} wrote has the field beside it, and
   * any other has the whole image.
   *
   * @param fields one field mask for all inputs, or a folder with one of the same name for each
   */
  public MeasureJob(Images images, Measuring measuring, Optional<Path> fields) {
    this.images = images;
    this.measuring = measuring;
    this.fields = fields;
    fieldsByStem = fields.filter(Files::isDirectory).map(MeasureJob::byStem).orElse(Map.of());
  }

  private static Map<String, List<Path>> byStem(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.collect(Collectors.groupingBy(file -> Input.of(file).id()));
    } catch (IOException e) {
      throw FileFailures.of("cannot list", folder, e);
    }
  }

  @Override
  List<String> columns() {
    return Stream.of(
            Row.LEADING,
            List.of("field"),
            measuring.columns(),
            outputs().stream().map(Output::column).toList())
        .flatMap(List::stream)
        .toList();
  }

  @Override
  Set<Output> outputs() {
    return measuring.outputs();
  }

  @Override
  String settings() {
    return measuring.settings() + fields.map(path -> " " + path).orElse("");
  }

  @Override
  List<Path> sources(Input input) {
    return Stream.concat(Stream.of(input.file()), fieldOf(input).stream()).toList();
  }

  @Override
  boolean reads(Output output) {
    return output == Output.MASK;
  }

  @Override
  Result process(Input input, PixelBudget.Share memory) {
    Mask vessels = images.readMask(input.file());
    memory.resize(vessels.width(), vessels.height());
    Optional<Path> fieldFile = fieldOf(input);
    Mask field =
        fieldFile
            .map(images::readMask)
            .orElseGet(() -> Mask.full(vessels.width(), vessels.height()));
    Result result =
        measuring.measure(input, vessels, field, OptionalDouble.empty(), Doubts::ofGiven);
    return new Result(
        result.row().with("field", fieldFile.map(Path::toString).orElse("")), result.files());
  }

  private Optional<Path> fieldOf(Input input) {
    if (fields.isEmpty()) {
      return ResultsFolder.sibling(input.file(), Output.MASK, Output.FIELD);
    }
    if (!Files.isDirectory(fields.get())) {
      return fields;
    }
    String stem = Input.of(input.file()).id();
    List<Path> found = fieldsByStem.getOrDefault(stem, List.of());
    if (found.size() != 1) {
      throw new VenulaException(
          "%s has %d fields named %s, not one".formatted(fields.get(), found.size(), stem));
    }
    return Optional.of(found.get(0));
  }
}
