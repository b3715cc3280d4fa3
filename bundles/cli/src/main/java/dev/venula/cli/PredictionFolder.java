package dev.venula.cli;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Dataset;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Images;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.metric.Prediction;
import dev.venula.files.FileFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Another tool's masks or probability maps, found by the names of the photos. */
final class PredictionFolder {
  private final Images images;
  private final double threshold;
  private final Map<Sample, Path> files = new HashMap<>();

  /** Finds a file for each of the samples, or reports all that have none or several. */
  PredictionFolder(
      Path folder, Dataset dataset, List<Sample> samples, Images images, double threshold) {
    this.images = images;
    this.threshold = threshold;
    Map<Sample, List<Path>> found = new HashMap<>();
    try (Stream<Path> entries = Files.list(folder)) {
      entries
          .filter(Files::isRegularFile)
          .sorted()
          .forEach(
              file ->
                  owner(file, dataset)
                      .ifPresent(
                          sample ->
                              found
                                  .computeIfAbsent(sample, unused -> new ArrayList<>())
                                  .add(file)));
    } catch (IOException e) {
      throw FileFailures.of("cannot list the predictions", folder, e);
    }
    List<String> faults = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (Sample sample : samples) {
      List<Path> own = found.getOrDefault(sample, List.of());
      if (own.isEmpty()) {
        missing.add(sample.name());
      } else if (own.size() > 1) {
        faults.add(
            sample.name() + " has several files: " + own.stream().map(Path::getFileName).toList());
      } else {
        files.put(sample, own.get(0));
      }
    }
    if (!missing.isEmpty()) {
      faults.add("no file's name begins with " + String.join(", ", missing));
    }
    if (!faults.isEmpty()) {
      throw new VenulaException(folder + ": " + String.join("; ", faults));
    }
  }

  /** A file of two shades is a mask. One of more is a probability map, from black to white. */
  Prediction read(Sample sample) {
    Path file = Objects.requireNonNull(files.get(sample));
    Photo picture = images.read(file);
    byte[] rgb = picture.rgb();
    if (hasTwoShadesAtMost(rgb)) {
      return Prediction.of(images.readMask(file));
    }
    Raster probability = Prediction.probabilityOf(picture, file.toString());
    return new Prediction(
        probability.atLeast(threshold), Optional.of(probability), Optional.empty());
  }

  private static boolean hasTwoShadesAtMost(byte[] rgb) {
    byte first = rgb[1];
    byte second = first;
    for (int green = 1; green < rgb.length; green += 3) {
      if (rgb[green] != first && rgb[green] != second) {
        if (second != first) {
          return false;
        }
        second = rgb[green];
      }
    }
    return true;
  }

  /** The sample with the longest name that begins the file's, up to a dot, hyphen or the like. */
  private static Optional<Sample> owner(Path file, Dataset dataset) {
    String name = file.getFileName().toString();
    return dataset.all().stream()
        .filter(sample -> name.regionMatches(true, 0, sample.name(), 0, sample.name().length()))
        .filter(
            sample ->
                name.length() > sample.name().length()
                    && !Character.isLetterOrDigit(name.charAt(sample.name().length())))
        .max(Comparator.comparingInt(sample -> sample.name().length()));
  }
}
