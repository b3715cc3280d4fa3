package dev.venula.cli;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.image.Images;
import dev.venula.cohort.Job;
import dev.venula.cohort.MeasureJob;
import dev.venula.cohort.Measuring;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "measure",
    description = {
      "Measures the vessels in existing masks.",
      "Writes a row for each in DIR/results.csv, and DIR/report.html."
    },
    footer = {
      "Examples:",
      "  venula measure labels/ --field fov/ --out measured",
      "  venula measure results/masks --out measured --segments --microns-per-pixel 6.5"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class MeasureCommand extends BatchCommand {
  @Parameters(
      paramLabel = "MASK",
      arity = "1..*",
      description = "Images of white vessels on black, or folders or CSV manifests of them.")
  private List<Path> masks;

  @Option(
      names = "--field",
      paramLabel = "FILE|DIR",
      description =
          "The field of view of all masks, or a folder with one of the same name for each."
              + " Default: the one that 'venula segment' wrote, or else the whole image.")
  private @Nullable Path field;

  @Override
  boolean mayUseTrainFeature() {
    return false;
  }

  @Override
  List<Path> arguments() {
    return masks;
  }

  @Override
  Job job(Measuring measuring) {
    if (field != null && !Files.exists(field)) {
      throw new InvalidRequestException(field + ": no such file or folder");
    }
    return new MeasureJob(service(Images.class), measuring, Optional.ofNullable(field));
  }
}
