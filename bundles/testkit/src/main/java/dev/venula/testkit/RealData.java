package dev.venula.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The public fundus photographs, which are not part of the project. */
public final class RealData {
  private RealData() {}

  /**
   * A file or folder in {@code $VENULA_DATA} or, without that, in {@code shared/data} beside the
   * repository. The calling test is skipped if it is not there.
   */
  public static Path path(String relative) {
    Optional<Path> found = folder().map(data -> data.resolve(relative)).filter(Files::exists);
    assumeTrue(found.isPresent(), () -> "needs " + relative + " in $VENULA_DATA or ../shared/data");
    return found.orElseThrow();
  }

  private static Optional<Path> folder() {
    String named = System.getenv("VENULA_DATA");
    if (named != null && !named.isBlank()) {
      return Optional.of(Path.of(named).toAbsolutePath());
    }
    // Tests run in their module's folder, at any depth below the repository.
    return Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolveSibling("shared/data"))
        .filter(Files::isDirectory)
        .findFirst();
  }
}
