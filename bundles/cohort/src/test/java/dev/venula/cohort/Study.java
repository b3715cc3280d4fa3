package dev.venula.cohort;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.measure.Measurement;
import dev.venula.api.model.StoredModel;
import dev.venula.api.preprocess.Field;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.files.AtomicFiles;
import dev.venula.files.Sha256;
import dev.venula.io.ImageFiles;
import dev.venula.io.PngReader;
import dev.venula.measure.Calibre;
import dev.venula.measure.Density;
import dev.venula.measure.MeasurerService;
import dev.venula.testkit.InMemoryPlugins;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder of small photos, and real services but for a segmenter that thresholds. */
final class Study {
  private static final InMemoryPlugins PLUGINS =
      new InMemoryPlugins()
          .add(ImageReader.class, "png", new PngReader())
          .add(Measurement.class, "density", new Density())
          .add(Measurement.class, "calibre", new Calibre());
  static final Images IMAGES = new ImageFiles(PLUGINS);

  final Path photos;
  final Path out;
  final AtomicInteger segmented = new AtomicInteger();
  String modelHash = "1111";
  boolean probability;
  boolean segments;
  Optional<DicomWriter> dicom = Optional.empty();

  Study(Path root) {
    photos = root.resolve("photos");
    out = root.resolve("out");
  }

  /** Saves a white bar of a given width on black, which serves as a photo and as a mask. */
  Path add(String name, int calibre) {
    byte[] pixels = new byte[100 * 40];
    for (int y = 5; y < 5 + calibre; y++) {
      Arrays.fill(pixels, 100 * y + 10, 100 * y + 90, Mask.ON);
    }
    return add(name, IMAGES.png(new Mask(100, 40, pixels)));
  }

  /** Saves a comb, which unlike a bar has branches enough to pass for a retina's vessels. */
  Path addTree(String name) {
    byte[] pixels = new byte[320 * 60];
    for (int y = 5; y < 55; y++) {
      for (int x = 5; x < 315; x++) {
        pixels[320 * y + x] = y < 10 || x % 24 >= 19 ? Mask.ON : 0;
      }
    }
    return add(name, IMAGES.png(new Mask(320, 60, pixels)));
  }

  Path add(String name, byte[] content) {
    AtomicFiles.write(photos.resolve(name), content);
    return photos.resolve(name);
  }

  Measuring measuring() {
    return new Measuring(new MeasurerService(PLUGINS), OptionalDouble.empty(), segments, "");
  }

  Job job() {
    return new SegmentJob(
        IMAGES,
        new Thresholding(),
        measuring(),
        new SegmentJob.Options(
            new StoredModel("bright", modelHash, null), "test", probability, dicom));
  }

  Summary run() {
    return run(job(), out, Shard.WHOLE, photos);
  }

  static Summary run(Job job, Path out, Shard shard, Path... arguments) {
    return new CohortRun(job, out, shard, 2)
        .run(Cohort.of(List.of(arguments), job, out).inputs(), (row, done, total) -> {});
  }

  List<String> column(String name) {
    return column(out.resolve("results.csv"), name);
  }

  static List<String> column(Path table, String name) {
    try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(table)) {
      return reader.stream().map(record -> record.getField(name)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The hash of every file that a user sees in a folder, by its path. */
  static Map<Path, String> contents(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.startsWith(folder.resolve(".venula")))
          .collect(Collectors.toMap(folder::relativize, Sha256::of));
    }
  }

  private final class Thresholding implements Segmenter {
    @Override
    public Segmentation segment(Photo photo, SegmentOptions options) {
      segmented.incrementAndGet();
      int width = photo.width();
      int height = photo.height();
      byte[] pixels = new byte[width * height];
      for (int at = 0; at < pixels.length; at++) {
        pixels[at] = photo.rgb()[3 * at];
      }
      return new Segmentation(
          photo,
          new Field(Mask.full(width, height), width, height, 1, List.of()),
          new Raster(width, height, 1, new float[pixels.length]),
          new Mask(width, height, pixels),
          options.model().orElseThrow(),
          options.engine().orElseThrow());
    }

    @Override
    public Segmentation segment(Path file, SegmentOptions options) {
      return segment(IMAGES.read(file), options);
    }

    @Override
    public Segmentation segment(InputStream file, SegmentOptions options) {
      return segment(IMAGES.read(file, "the stream"), options);
    }
  }
}
