package dev.venula.cohort;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** A kind of file that is written for each input. */
public enum Output {
  MASK("masks", ".png"),
  FIELD("fields", ".png"),
  OVERLAY("overlays", ".jpg"),
  PROBABILITY("probabilities", ".png"),
  DICOM_SEG("dicom", ".dcm"),
  SEGMENTS("segments", ".csv");

  private final String folder;
  private final String extension;

  Output(String folder, String extension) {
    this.folder = folder;
    this.extension = extension;
  }

  /** The column that holds its path. */
  public String column() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Its path below the results folder. */
  String path(String name) {
    return folder + "/" + name + extension;
  }

  /** The name that would give a file this path. */
  Optional<String> nameOf(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith(extension) && file.resolveSibling("").endsWith(folder)
        ? Optional.of(name.substring(0, name.length() - extension.length()))
        : Optional.empty();
  }
}
