package dev.venula.cli;

import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.Selection;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --model ID|FILE}. */
final class ModelOption {
  private static final Pattern FILE = Pattern.compile("(?i)[/\\\\]|\\.(onnx|checkpoint)$");

  @Option(
      names = "--model",
      paramLabel = "ID|FILE",
      description = "A model from 'venula list', or an .onnx file that 'venula train' wrote.")
  private @Nullable String model;

  /** A name with a folder or a model's extension is a file; any other is an id. */
  static StoredModel resolve(String idOrFile, Services services) {
    return FILE.matcher(idOrFile).find()
        ? services.get(ModelFiles.class).read(Path.of(idOrFile))
        : services.get(Models.class).get(idOrFile);
  }

  boolean isGiven() {
    return model != null;
  }

  /** The model that was named, or else the active one. */
  StoredModel resolve(Services services) {
    return resolve(model == null ? services.get(Selection.class).model() : model, services);
  }
}
