package dev.venula.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.venula.api.InvalidRequestException;
import dev.venula.api.data.Dataset;
import dev.venula.api.data.Datasets;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Images;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Region;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    description = {
      "Scores a model, or another tool's predictions, against a data set's labels.",
      "It scores the set's test images, or all of them if it has no customary split, against the first observer."
    },
    footer = {
      "Examples:",
      "  venula evaluate CHASE_DB1 --model mine.onnx",
      "  venula evaluate STARE --all --model luvs-net --against g-net-light",
      "  venula evaluate HRF --predictions their-masks --json"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class EvaluateCommand extends Subcommand {
  @Parameters(
      paramLabel = "DATASET",
      description =
          "A folder laid out as CHASE_DB1, STARE, DRIVE, HRF or FIVES, or with images/ and labels/.")
  private Path folder;

  @Mixin private ModelOption model;

  @Option(
      names = "--predictions",
      paramLabel = "DIR",
      description =
          "Score these masks or probability maps instead. Their names begin with the photos'.")
  private @Nullable Path predictions;

  @Option(
      names = "--against",
      paramLabel = "ID|FILE|DIR",
      description =
          "Also score this model or folder of predictions, and give the paired difference.")
  private @Nullable String against;

  @Option(
      names = "--threshold",
      paramLabel = "P",
      description = "Where to cut a folder's probability maps. Default: 0.5. A model has its own.")
  private @Nullable Double threshold;

  @Option(names = "--all", description = "Score the set's training images too.")
  private boolean all;

  @Option(names = "--per-image", description = "Also print each image's scores.")
  private boolean perImage;

  @Option(names = "--json", description = "Print JSON, with every score, instead of tables.")
  private boolean json;

  @Mixin private EngineOption engine;

  @Override
  boolean run() {
    if (predictions != null && model.isGiven()) {
      throw new InvalidRequestException(
          "give --model or --predictions, not both; --against compares two");
    }
    Dataset dataset = service(Datasets.class).open(folder);
    List<Sample> samples = all || dataset.test().isEmpty() ? dataset.all() : dataset.test();
    List<Contender> contenders = contenders(dataset, samples);
    JsonObject report = new JsonObject();
    report.addProperty("dataset", dataset.name());
    List<Evaluation> evaluations = new ArrayList<>();
    for (Contender contender : contenders) {
      List<String> seen = warnIfSeen(contender, samples);
      Evaluation evaluation =
          contender.score(
              samples,
              service(Evaluator.class),
              progressBar("Scoring"),
              (sample, comparison) -> {});
      JsonObject entry = json(contender, seen, evaluation);
      if (evaluations.isEmpty()) {
        report.asMap().putAll(entry.asMap());
      } else {
        report.add("against", entry);
      }
      evaluations.add(evaluation);
      print(
          "%s on %d images of %s".formatted(contender.name(), samples.size(), dataset.name()),
          evaluation);
    }
    if (contenders.size() == 2) {
      Evaluation difference = ScoreViews.difference(evaluations.get(0), evaluations.get(1));
      report.add("difference", ScoreViews.json(difference));
      print(
          contenders.get(0).name() + " minus " + contenders.get(1).name() + ", paired", difference);
    }
    if (json) {
      printJson(report);
    }
    return evaluations.stream().allMatch(evaluation -> evaluation.problems().isEmpty());
  }

  private List<Contender> contenders(Dataset dataset, List<Sample> samples) {
    List<Contender> contenders = new ArrayList<>();
    contenders.add(
        predictions == null
            ? Contender.of(model.resolve(services()), engine.id(), services())
            : contender(predictions, dataset, samples));
    if (against != null) {
      contenders.add(
          Files.isDirectory(Path.of(against))
              ? contender(Path.of(against), dataset, samples)
              : Contender.of(ModelOption.resolve(against, services()), engine.id(), services()));
    }
    if (threshold != null && contenders.stream().allMatch(one -> one.model().isPresent())) {
      throw new InvalidRequestException(
          "--threshold is for a folder of predictions; a model has its own");
    }
    return contenders;
  }

  private Contender contender(Path files, Dataset dataset, List<Sample> samples) {
    double cut = Objects.requireNonNullElse(threshold, 0.5);
    if (!(cut > 0 && cut < 1)) {
      throw new InvalidRequestException("--threshold must lie between 0 and 1, not " + cut);
    }
    return new Contender(
        files.toString(),
        Optional.empty(),
        new PredictionFolder(files, dataset, samples, service(Images.class), cut)::read);
  }

  private List<String> warnIfSeen(Contender contender, List<Sample> samples) {
    List<String> seen = contender.seen(samples);
    if (!seen.isEmpty()) {
      err()
          .println(
              "venula: warning: %s was trained or validated on %d of these %d images, so its scores flatter it"
                  .formatted(contender.name(), seen.size(), samples.size()));
    }
    return seen;
  }

  private void print(String title, Evaluation evaluation) {
    if (json) {
      return;
    }
    out().println(title);
    ScoreViews.summary(evaluation).print(out());
    out().println();
    if (perImage) {
      for (Region region : Region.values()) {
        out().println(region == Region.FIELD ? "Inside the field" : "Whole image");
        ScoreViews.images(evaluation, region).print(out());
        out().println();
      }
    }
  }

  private static JsonObject json(Contender contender, List<String> seen, Evaluation evaluation) {
    JsonObject entry = new JsonObject();
    entry.addProperty(contender.model().isPresent() ? "model" : "predictions", contender.name());
    contender.model().ifPresent(stored -> entry.addProperty("sha256", stored.sha256()));
    JsonArray names = new JsonArray();
    seen.forEach(names::add);
    entry.add("seen", names);
    entry.asMap().putAll(ScoreViews.json(evaluation).asMap());
    return entry;
  }
}
