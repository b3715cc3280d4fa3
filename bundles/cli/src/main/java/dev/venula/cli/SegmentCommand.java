package dev.venula.cli;

import dev.venula.api.VenulaException;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Images;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.Segmenter;
import dev.venula.cohort.Job;
import dev.venula.cohort.Measuring;
import dev.venula.cohort.SegmentJob;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "segment",
    description = {
      "Finds and measures the vessels in photos.",
      "Writes a mask, a field of view and an overlay for each, a row for each in DIR/results.csv,"
          + " and DIR/report.html. If it is stopped, the same command finishes the rest."
    },
    footer = {
      "Examples:",
      "  venula segment photos/ --out results",
      "  venula segment left.jpg right.jpg --out results --model g-net-light",
      "  venula segment cohort.csv --out results --shard 3/16"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SegmentCommand extends BatchCommand {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "Photos, folders (searched to any depth), or CSV manifests with the columns id, path and,"
              + " optionally, microns_per_pixel.")
  private List<Path> photos;

  @Mixin private ModelOption model;
  @Mixin private EngineOption engine;

  @Option(names = "--probability", description = "Also write each photo's probability map.")
  private boolean probability;

  @Option(
      names = "--dicom-seg",
      description = "Also write a DICOM Segmentation of each DICOM photo.")
  private boolean dicomSeg;

  /** It holds the dl4j engine, which is used only by name. */
  @Override
  boolean mayUseTrainFeature() {
    return engine.id().isPresent();
  }

  @Override
  List<Path> arguments() {
    return photos;
  }

  @Override
  Job job(Measuring measuring) {
    StoredModel chosen = model.resolve(services());
    return new SegmentJob(
        service(Images.class),
        service(Segmenter.class),
        measuring,
        new SegmentJob.Options(
            chosen,
            Jobs.engine(services(), engine, chosen),
            probability,
            dicomSeg ? Optional.of(dicomWriter()) : Optional.empty()));
  }

  private DicomWriter dicomWriter() {
    return services()
        .find(DicomWriter.class)
        .orElseThrow(() -> new VenulaException("--dicom-seg needs the 'dicom' feature"));
  }
}
