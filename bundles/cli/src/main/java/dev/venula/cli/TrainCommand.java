package dev.venula.cli;

import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.segment.Selection;
import dev.venula.api.train.Trainer;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.Threshold;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = {
      "Trains a model on labelled photos.",
      "It learns from each set's training images alone, less a share that is kept for validation. Ctrl-C saves a checkpoint."
    },
    footer = {
      "Examples:",
      "  venula train CHASE_DB1 --architecture luvs-net --out mine.onnx",
      "  venula train my-photos --from luvs-net --steps 500 --set learning-rate=0.0005 --out mine.onnx"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TrainCommand extends Subcommand {
  /** Thresholds whose F1 is further than this below the best are not worth a row. */
  private static final double WORTH_SHOWING = 0.005;

  @Parameters(
      paramLabel = "DATASET",
      arity = "1..*",
      description =
          "A folder laid out as CHASE_DB1, STARE, DRIVE, HRF or FIVES, or with images/ and labels/.")
  private List<Path> datasets;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The .onnx file to write.")
  private Path out;

  @Mixin private RecipeOptions recipe;

  @Option(
      names = "--from",
      paramLabel = "ID|FILE",
      description = "Fine-tune this model, keeping its network and preprocessing.")
  private @Nullable String from;

  @Option(
      names = "--resume",
      description = "Go on from FILE.checkpoint. Give the other options as before.")
  private boolean resume;

  @Mixin private EngineOption engine;

  /** The shell's {@code train} passes this, since its container outlives the command. */
  @Option(names = "--background", hidden = true)
  private boolean background;

  @Override
  boolean run() {
    TrainingRequest request =
        new TrainingRequest(
            datasets,
            recipe.architecture(),
            Optional.ofNullable(from).map(name -> ModelOption.resolve(name, services())),
            recipe.name(),
            recipe.settings(),
            engine.id().or(service(Selection.class)::engine),
            out,
            resume);
    TrainingRun run = service(Trainer.class).start(request);
    if (background) {
      out().println("Started run " + run.id() + "; 'watch " + run.id() + "' follows it");
      return true;
    }
    TrainingStatus status = TrainingWatch.follow(run, progressBar("Training"));
    Model model = service(ModelFiles.class).read(out).model();
    printThresholds(status.thresholds(), model.threshold());
    model
        .provenance()
        .scores()
        .forEach((name, score) -> out().println("Validation " + name + ": " + Figures.text(score)));
    out()
        .println(
            "Wrote %s: trained on the %s engine, threshold %s%s"
                .formatted(
                    out,
                    model.provenance().engine(),
                    model.threshold(),
                    model.flips() ? ", with flips" : ""));
    return true;
  }

  private void printThresholds(List<Threshold> thresholds, double chosen) {
    if (thresholds.isEmpty()) {
      return;
    }
    double best = thresholds.stream().mapToDouble(Threshold::f1).max().orElseThrow();
    Table table = new Table().row("THRESHOLD", "VALIDATION F1", "WITH FLIPS");
    for (Threshold row : thresholds) {
      if (row.f1() >= best - WORTH_SHOWING || row.probability() == chosen) {
        table.row(
            String.format(Locale.ROOT, "%.2f", row.probability()),
            Figures.text(row.f1()),
            Figures.text(row.f1WithFlips()));
      }
    }
    table.print(out());
  }
}
