package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import aQute.bnd.service.diff.Delta;
import aQute.bnd.service.diff.Diff;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Compares the API with the last released one, which is committed so that no repository need hold
 * it. At a release, the new API's jar is copied over it.
 */
class ApiBaselineIT {
  private static final File RELEASED = new File("src/test/resources/released-api.jar");
  private static final File CURRENT =
      Product.INSTALLATION.resolve("features/segment/api.jar").toFile();

  @Test
  void everyChangedPackageHasRaisedItsVersionEnough() throws Exception {
    try (Jar current = new Jar(CURRENT)) {
      assertThat(faults(current)).as("packages that differ from %s", RELEASED).isEmpty();
    }
  }

  @Test
  void aRemovedTypeIsCaught() throws Exception {
    try (Jar changed = new Jar(RELEASED)) {
      changed.remove("dev/venula/api/model/ModelInfo.class");

      assertThat(faults(changed))
          .singleElement()
          .asString()
          .contains("dev.venula.api.model needs version", "REMOVED", "ModelInfo");
    }
  }

  private static List<String> faults(Jar api) throws Exception {
    try (Processor reporter = new Processor();
        Jar released = new Jar(RELEASED)) {
      return new Baseline(reporter, new DiffPluginImpl())
          .baseline(api, released, null).stream()
              .filter(info -> info.mismatch || info.packageDiff.getDelta() == Delta.REMOVED)
              .map(
                  info ->
                      info.packageName
                          + " needs version "
                          + info.suggestedVersion
                          + ": "
                          + changes(info.packageDiff).toList())
              .toList();
    }
  }

  private static Stream<String> changes(Diff diff) {
    return diff.getDelta() == Delta.ADDED || diff.getDelta() == Delta.REMOVED
        ? Stream.of(diff.getDelta() + " " + diff.getName())
        : diff.getChildren().stream()
            .flatMap(ApiBaselineIT::changes)
            .map(change -> diff.getName() + " › " + change);
  }
}
