package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.venula.api.VenulaException;
import dev.venula.files.Sha256;
import java.nio.file.Files;
import java.nio.file.Path;

/** The hashes by which a run knows that something has not changed. */
final class Digests {
  /** No image within the limit on pixels needs more, and reading it all might take minutes. */
  private static final long LARGEST_FILE = 1L << 30;

  private Digests() {}

  static String of(String text) {
    return Sha256.of(text.getBytes(UTF_8));
  }

  static String of(Path file) {
    // Reading a pipe or a device may never end.
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new VenulaException(file + (Files.isDirectory(file) ? ": a folder" : ": not a file"));
    }
    if (file.toFile().length() > LARGEST_FILE) {
      throw new VenulaException(file + ": larger than 1 GB");
    }
    return Sha256.of(file);
  }
}
