package dev.venula.preprocess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Images;
import dev.venula.api.preprocess.Field;
import dev.venula.io.ImageFiles;
import dev.venula.io.JpegReader;
import dev.venula.io.PngReader;
import dev.venula.io.PnmReader;
import dev.venula.io.TiffReader;
import dev.venula.testkit.InMemoryPlugins;
import dev.venula.testkit.RealData;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealFieldsTest {
  private final Images images =
      new ImageFiles(
          new InMemoryPlugins()
              .add(ImageReader.class, "jpeg", new JpegReader())
              .add(ImageReader.class, "png", new PngReader())
              .add(ImageReader.class, "pnm", new PnmReader())
              .add(ImageReader.class, "tiff", new TiffReader()));

  /**
   * The globs leave out a name that a JVM in the C locale cannot open, and most of the large HRF.
   */
  @ParameterizedTest
  @CsvSource({
    "awkward/images, [a-z]*, awkward/fov, .png",
    "CHASE_DB1, *.jpg, fov/CHASE_DB1, .png",
    "STARE/stare-images, *.gz, fov/STARE, .png",
    "HRF/images, 01_*, HRF/mask, _mask.tif"
  })
  void fieldsMatchThePublishedMasksAndAreGradable(
      String photos, String glob, String masks, String ending) throws IOException {
    Path published = RealData.path(masks);
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(RealData.path(photos), glob)) {
      listing.forEach(files::add);
    }

    assertThat(files)
        .isNotEmpty()
        .allSatisfy(
            file -> {
              Field field = new RimDetector().detect(images.read(file));
              Path mask =
                  published.resolve(file.getFileName().toString().replaceFirst("\\..*", ending));
              assertThat(Overlap.of(field.mask(), images.readMask(mask))).isGreaterThan(0.97);
              assertThat(field.quality()).isGreaterThan(0.5);
            });
  }
}
