package dev.venula.cli;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.data.Dataset;
import dev.venula.api.data.Datasets;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Images;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Prediction;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Trainer;
import dev.venula.api.train.TrainingRequest;
import dev.venula.files.AtomicFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "reproduce",
    description = {
      "Trains and tests on a data set's customary split, and prints the paper's table beside ours.",
      "It writes the model, each image's scores and error map, and ROC and precision-recall plots."
    },
    footer = {
      "Examples:",
      "  venula reproduce CHASE_DB1 --architecture luvs-net",
      "  venula reproduce STARE --architecture g-net-light --recipe paper --leave-one-out",
      "  venula reproduce HRF --model trained-elsewhere.onnx"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReproduceCommand extends Subcommand {
  @Parameters(
      paramLabel = "DATASET",
      description = "A folder laid out as CHASE_DB1, STARE, DRIVE or HRF.")
  private Path folder;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write. Default: reproduce/DATASET-ARCHITECTURE-RECIPE.")
  private @Nullable Path out;

  @Mixin private RecipeOptions recipe;

  @Option(
      names = "--leave-one-out",
      description = "Score every image, with a model trained on all the other subjects.")
  private boolean leaveOneOut;

  @Option(
      names = "--resume",
      description = "Keep the models that DIR already holds, and go on from any checkpoint.")
  private boolean resume;

  @Mixin private ModelOption model;
  @Mixin private EngineOption engine;

  /** Test images, and the model that scores them. */
  private record Fold(List<Sample> test, StoredModel model) {}

  @Override
  boolean run() {
    if (model.isGiven()
        ? leaveOneOut || resume || recipe.architecture().isPresent() || recipe.changesRecipe()
        : recipe.architecture().isEmpty()) {
      throw new InvalidRequestException(
          "give either --architecture, with any options for training, or a trained --model");
    }
    Dataset dataset = service(Datasets.class).open(folder);
    List<Sample> test = leaveOneOut ? dataset.all() : dataset.test();
    if (test.isEmpty()) {
      throw new VenulaException(
          folder + ": has no labelled test images; --leave-one-out needs none");
    }
    Optional<StoredModel> given =
        model.isGiven() ? Optional.of(model.resolve(services())) : Optional.empty();
    String subject =
        given
            .map(StoredModel::id)
            .orElseGet(
                () ->
                    recipe.architecture().orElseThrow().id()
                        + "-"
                        + recipe.name().orElse("custom"));
    Path results =
        out != null
            ? out
            : Path.of(
                "reproduce",
                dataset.name() + "-" + subject + (leaveOneOut ? "-leave-one-out" : ""));
    service(Datasets.class).check(test);
    List<Fold> folds =
        given.map(stored -> List.of(new Fold(test, stored))).orElseGet(() -> train(test, results));

    String protocol = leaveOneOut ? "leave-one-out" : dataset.training().size() + "/" + test.size();
    Evaluation ours = score(test, folds, results);
    Reproduction reproduction =
        new Reproduction(
            dataset.name(),
            protocol,
            folds.stream().map(Fold::model).toList(),
            ours,
            secondObserver(test));
    reproduction.write(results);
    reproduction.print(out());
    err().println("Wrote scores, plots and error maps to " + results);
    return ours.problems().isEmpty();
  }

  private List<Fold> train(List<Sample> test, Path results) {
    Settings settings = recipe.settings();
    if (settings.values().containsKey("split") || settings.values().containsKey("hold-out")) {
      throw new InvalidRequestException("reproduce sets split and hold-out itself");
    }
    if (!leaveOneOut) {
      return List.of(
          new Fold(test, train(settings.with("split", "training"), results.resolve("model.onnx"))));
    }
    List<Fold> folds = new ArrayList<>();
    for (List<Sample> own :
        test.stream()
            .collect(
                Collectors.groupingBy(Sample::subject, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      String name = own.get(0).name();
      err().println("Leaving out " + name);
      folds.add(
          new Fold(
              own,
              train(
                  settings.with("split", "all").with("hold-out", name),
                  results.resolve("models").resolve(name + ".onnx"))));
    }
    return folds;
  }

  private StoredModel train(Settings settings, Path file) {
    TrainingRequest fresh = request(settings, file, false);
    boolean unfinished = Files.exists(fresh.checkpoint());
    if (resume && !unfinished && Files.exists(file)) {
      requireTrainedAs(settings, file);
      err().println("Keeping " + file);
    } else {
      TrainingWatch.follow(
          service(Trainer.class).start(request(settings, file, resume && unfinished)),
          progressBar("Training"));
    }
    return service(ModelFiles.class).read(file);
  }

  /** Plug-ins are not compared: a model spells out their versions and all their settings. */
  private void requireTrainedAs(Settings settings, Path file) {
    Provenance kept = service(ModelFiles.class).read(file).model().provenance();
    if (!kept.architecture().id().equals(recipe.architecture().orElseThrow().id())) {
      throw new InvalidRequestException(file + ": is a " + kept.architecture().id());
    }
    settings
        .values()
        .forEach(
            (key, value) -> {
              String was = kept.recipe().values().getOrDefault(key, "");
              if (!was.isEmpty() && !was.contains("@") && !was.equals(value)) {
                throw new InvalidRequestException(
                    "%s: was trained with %s=%s".formatted(file, key, was));
              }
            });
  }

  private TrainingRequest request(Settings settings, Path file, boolean resumed) {
    return new TrainingRequest(
        List.of(folder),
        recipe.architecture(),
        Optional.empty(),
        recipe.name(),
        settings,
        engine.id(),
        file,
        resumed);
  }

  private Evaluation score(List<Sample> test, List<Fold> folds, Path results) {
    Map<Sample, Contender> scorers = new HashMap<>();
    for (Fold fold : folds) {
      Contender contender = Contender.of(fold.model(), engine.id(), services());
      List<String> seen = contender.seen(fold.test());
      if (!seen.isEmpty()) {
        throw new VenulaException(
            "%s was trained or validated on %d of the test images, such as %s; 'venula evaluate' scores it all the same"
                .formatted(contender.name(), seen.size(), seen.get(0)));
      }
      fold.test().forEach(sample -> scorers.put(sample, contender));
    }
    Images images = service(Images.class);
    return new Contender(
            "",
            Optional.empty(),
            sample -> Objects.requireNonNull(scorers.get(sample)).predictor().apply(sample))
        .score(
            test,
            service(Evaluator.class),
            progressBar("Scoring"),
            (sample, comparison) ->
                AtomicFiles.write(
                    results.resolve("errors").resolve(sample.name() + ".png"),
                    images.png(comparison.errorMap())));
  }

  private Optional<Evaluation> secondObserver(List<Sample> test) {
    if (test.stream().anyMatch(sample -> sample.secondLabel().isEmpty())) {
      return Optional.empty();
    }
    Images images = service(Images.class);
    return Optional.of(
        service(Evaluator.class)
            .evaluate(
                test,
                sample -> Prediction.of(images.readMask(sample.secondLabel().orElseThrow()))));
  }
}
