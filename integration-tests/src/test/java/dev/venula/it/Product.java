package dev.venula.it;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Where the build left the product, and the hosts that it is tested in. */
final class Product {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  static final Path INSTALLATION = ROOT.resolve("features/target/venula");
  static final Path RELEASE = ROOT.resolve("features/release/target");
  static final Path HOSTS = Path.of("target/hosts").toAbsolutePath();
  static final Path FELIX = INSTALLATION.resolve("lib/org.apache.felix.framework.jar");

  private Product() {}

  static List<Path> bundles(String feature) {
    return files(INSTALLATION.resolve("features").resolve(feature), ".*\\.jar");
  }

  /** A folder's entries whose names match, in name order. */
  static List<Path> files(Path folder, String pattern) {
    File[] found = folder.toFile().listFiles(file -> file.getName().matches(pattern));
    return found == null ? List.of() : Arrays.stream(found).sorted().map(File::toPath).toList();
  }
}
