package dev.venula.api.train;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Architecture;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What to train. The recipe is the trainer's defaults, then the named recipe, then the settings.
 *
 * @param datasets folders, which are drawn from evenly
 * @param architecture the network to build; empty only when fine-tuning
 * @param from a model to fine-tune, whose network and preprocessing are kept
 * @param recipe a name from {@link Architecture#recipes}; empty for none
 * @param engine an engine's id; empty for the best that works
 * @param out the {@code .onnx} file to write
 * @param resume whether to go on from the {@link #checkpoint}
 */
public record TrainingRequest(
    List<Path> datasets,
    Optional<Choice> architecture,
    Optional<StoredModel> from,
    Optional<String> recipe,
    Settings settings,
    Optional<String> engine,
    Path out,
    boolean resume) {
  /**
   * The recipe that every architecture has, though it may add nothing to the trainer's defaults.
   */
  public static final String DEFAULT_RECIPE = "default";

  public TrainingRequest {
    datasets = List.copyOf(datasets);
    if (datasets.isEmpty()) {
      throw new InvalidRequestException("training needs a data set");
    }
    if (architecture.isEmpty() && from.isEmpty()) {
      throw new InvalidRequestException("training needs an architecture, or a model to fine-tune");
    }
  }

  /** A fresh run of an architecture's default recipe, changed by {@code settings}. */
  public static TrainingRequest of(
      List<Path> datasets, Choice architecture, Settings settings, Path out) {
    return new TrainingRequest(
        datasets,
        Optional.of(architecture),
        Optional.empty(),
        Optional.of(DEFAULT_RECIPE),
        settings,
        Optional.empty(),
        out,
        false);
  }

  /** Where the run is saved until it finishes: beside the model file. */
  public Path checkpoint() {
    return out.resolveSibling(out.getFileName() + ".checkpoint");
  }
}
