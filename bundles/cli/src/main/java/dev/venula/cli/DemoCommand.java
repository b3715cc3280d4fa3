package dev.venula.cli;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.Segmenter;
import dev.venula.cohort.Cohort;
import dev.venula.cohort.CohortRun;
import dev.venula.cohort.Job;
import dev.venula.cohort.Output;
import dev.venula.cohort.Row;
import dev.venula.cohort.SegmentJob;
import dev.venula.cohort.Shard;
import dev.venula.cohort.Status;
import dev.venula.cohort.Summary;
import dev.venula.files.AtomicFiles;
import dev.venula.synthetic.SyntheticFundus;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = "Draws a synthetic fundus, segments it, and says where the pictures are.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand extends Subcommand {
  private static final int SIDE = 1024;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "DIR",
      description = "The folder for the pictures. Default: ${DEFAULT-VALUE}.")
  private Path folder = Path.of("venula-demo");

  @Option(names = "--seed", paramLabel = "N", description = "Draw another eye.")
  private long seed = 1;

  @Mixin private ModelOption model;
  @Mixin private EngineOption engine;

  @Override
  boolean run() {
    StoredModel chosen = model.resolve(services());
    Images images = service(Images.class);
    Job job =
        new SegmentJob(
            images,
            service(Segmenter.class),
            Jobs.measuring(services(), OptionalDouble.empty(), false),
            new SegmentJob.Options(
                chosen, Jobs.engine(services(), engine, chosen), false, Optional.empty()));
    SyntheticFundus fundus = SyntheticFundus.draw(SIDE, SIDE, seed);
    Path photo = save("synthetic-" + seed + ".png", images.png(fundus.photo()));
    Path truth = save("synthetic-" + seed + "-vessels.png", images.png(fundus.vessels()));
    Summary summary =
        new CohortRun(job, folder, Shard.WHOLE, 1)
            .run(Cohort.of(List.of(photo), job, folder).inputs(), (row, done, total) -> {});
    Row row = summary.rows().get(0);
    if (row.status() == Status.FAILED) {
      throw new VenulaException(photo + ": " + row.get("reason"));
    }
    Path mask = folder.resolve(row.get(Output.MASK.column()));
    out()
        .printf(
            Locale.ROOT,
            "Segmented a synthetic fundus with %s on the %s engine: F1 %.2f against its true vessels.%n",
            chosen.id(),
            row.get("engine"),
            f1(images.readMask(mask), fundus.vessels()));
    new Table()
        .row("Photo", photo.toString())
        .row("True vessels", truth.toString())
        .row("Found vessels", mask.toString())
        .row("Overlay", folder.resolve(row.get(Output.OVERLAY.column())).toString())
        .row("Measurements", summary.table().toString())
        .row("Report", summary.report().toString())
        .print(out());
    return true;
  }

  private Path save(String name, byte[] picture) {
    Path file = folder.resolve(name);
    AtomicFiles.write(file, picture);
    return file;
  }

  private static double f1(Mask found, Mask truth) {
    int shared = 0;
    for (int i = 0; i < found.pixels().length; i++) {
      shared += found.pixels()[i] & truth.pixels()[i] & 1;
    }
    return 2.0 * shared / (found.area() + truth.area());
  }
}
