package dev.venula.cohort;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * One file of a cohort, and so one row of its results.
 *
 * @param id the manifest's name for it, or else its path below its folder without the extension
 * @param micronsPerPixel as the manifest gives it
 * @param problem why it cannot be processed, where listing it showed that
 */
public record Input(
    String id, Path file, OptionalDouble micronsPerPixel, Optional<String> problem) {
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=[^/])\\.[a-z]\\w*(\\.gz)?$");

  /** A file that is called by {@code name}, the last part or parts of its path. */
  static Input of(Path file, Path name) {
    return new Input(stem(name), file, OptionalDouble.empty(), Optional.empty());
  }

  static Input of(Path file) {
    return of(file, Objects.requireNonNullElse(file.getFileName(), file));
  }

  static String stem(Path name) {
    return EXTENSION.matcher(name.toString().replace(File.separatorChar, '/')).replaceFirst("");
  }

  Input failing(String reason) {
    return new Input(id, file, micronsPerPixel, Optional.of(reason));
  }

  /** Tells it from any other input. A URI keeps even the bytes of a name that are not text. */
  String identity() {
    return file.toAbsolutePath().toUri().normalize() + " " + id;
  }
}
