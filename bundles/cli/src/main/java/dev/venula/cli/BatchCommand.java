package dev.venula.cli;

import dev.venula.cohort.Cohort;
import dev.venula.cohort.CohortRun;
import dev.venula.cohort.Job;
import dev.venula.cohort.Measuring;
import dev.venula.cohort.Row;
import dev.venula.cohort.Shard;
import dev.venula.cohort.Status;
import dev.venula.cohort.Summary;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code segment} and {@code measure} share: their options, progress and summary. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class BatchCommand extends Subcommand {
  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results. What is finished there is not done again.")
  private Path folder;

  @Option(
      names = "--microns-per-pixel",
      paramLabel = "N",
      description = "The scale, where neither a manifest nor a DICOM file gives it.")
  private @Nullable Double microns;

  @Option(names = "--segments", description = "Also write a table of each input's vessel segments.")
  private boolean segments;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Take every Nth input from the Ith on (1 to N). All shards may share one DIR.")
  private String shardText = "1/1";

  /** The files, folders and manifests that the user named. */
  abstract List<Path> arguments();

  abstract Job job(Measuring measuring);

  @Override
  final boolean run() {
    Shard shard = Shard.parse(shardText);
    OptionalDouble scale = microns == null ? OptionalDouble.empty() : OptionalDouble.of(microns);
    Job job = job(Jobs.measuring(services(), scale, segments));
    Cohort cohort = Cohort.of(arguments(), job, folder);
    List<Path> skipped = cohort.skipped();
    if (!skipped.isEmpty()) {
      String others = skipped.size() > 1 ? " and " + (skipped.size() - 1) + " more" : "";
      err().println(Table.printable("venula: skipped as not images: " + skipped.get(0) + others));
    }
    Summary summary;
    try (ProgressBar bar = progressBar("Working")) {
      summary =
          new CohortRun(job, folder, shard, Jobs.threads())
              .run(cohort.inputs(), (row, done, total) -> show(bar, row, done, total));
    }
    print(summary, shard);
    return summary.count(Status.FAILED) == 0;
  }

  private static void show(ProgressBar bar, Row row, int done, int total) {
    if (row.status() != Status.OK) {
      String kind = row.status() == Status.WARNING ? "warning: " : "";
      bar.println("venula: " + kind + row.get("input") + ": " + row.get("reason"));
    }
    bar.update(done, total, "");
  }

  private void print(Summary summary, Shard shard) {
    int total = summary.rows().size();
    out()
        .printf(
            Locale.ROOT,
            "%d %s: %d ok, %d with a warning, %d failed%s%n",
            total,
            total == 1 ? "input" : "inputs",
            summary.count(Status.OK),
            summary.count(Status.WARNING),
            summary.count(Status.FAILED),
            summary.reused() == 0 ? "" : " (" + summary.reused() + " done before)");
    String part =
        summary.shardsFinished() < shard.count()
            ? " (" + summary.shardsFinished() + " of " + shard.count() + " shards so far)"
            : "";
    new Table()
        .row("Results", summary.table() + part)
        .row("Report", summary.report().toString())
        .print(out());
  }
}
