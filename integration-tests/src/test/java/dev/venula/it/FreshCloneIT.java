package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is committed, cloned into an empty folder and built with an empty Maven repository. */
@EnabledIfSystemProperty(
    named = "clone",
    matches = "true",
    disabledReason = "it downloads every library again; -Dclone runs it")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FreshCloneIT {
  private static final Duration TO_BUILD = Duration.ofMinutes(20);

  @TempDir static Path folder;
  private static Path clone;

  @BeforeAll
  static void cloneTheRepository() throws IOException {
    clone = folder.resolve("my clone");
    run(folder, "git", "clone", Product.ROOT.toUri(), clone);
  }

  private static String run(Path in, Object... command) throws IOException {
    String options = "-XX:TieredStopAtLevel=1 -Dmaven.repo.local=" + folder.resolve("repository");
    try (Program program =
        new Program(in, Map.of("JAVA_HOME", Jdk.CURRENT.home(), "MAVEN_OPTS", options), command)) {
      assertThat(program.status(TO_BUILD)).as("%s", program).isZero();
      return program.out();
    }
  }

  @Test
  @Order(1)
  void theReadmesFirstCommandBuildsAndSegments() throws IOException {
    String first =
        Files.readString(clone.resolve("README.md")).replaceFirst("(?s).*?```sh\n(.*?)\n.*", "$1");
    assertThat(run(clone, "sh", "-c", first)).containsPattern("F1 0\\.[7-9]");
    assertThat(folder.resolve("repository/org/openpnp")).isDirectory();
  }

  @ParameterizedTest
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  @CsvSource({
    "linux-arm64, ELF b700",
    "macos-x86_64, Mach-O 07000001",
    "macos-arm64, Mach-O 0c000001",
    "windows-x86_64, PE 6486"
  })
  void aBuildShipsTheNativesOfItsPlatformAlone(String platform, String format) throws IOException {
    run(
        clone,
        Path.of(System.getProperty("maven.home"), "bin", "mvn"),
        List.of("--batch-mode", "--quiet", "-Dquick", "-Dmaven.test.skip"),
        List.of("--activate-profiles", "!linux-x86_64," + platform),
        List.of("--projects", "features/distribution", "--also-make", "clean", "package"));
    List<String> libraries = new ArrayList<>();
    for (Path feature : Product.files(clone.resolve("features/target/venula/features"), ".*")) {
      for (Path jar : Product.files(feature, ".*\\.jar")) {
        try (InputStream in = Files.newInputStream(jar)) {
          listLibraries(new ZipInputStream(in), libraries);
        }
      }
    }
    assertThat(libraries)
        .anyMatch(library -> library.contains("opencv_java"))
        .anyMatch(library -> library.contains("nd4jcpu"))
        .allMatch(library -> library.endsWith(": " + format));
  }

  /** Adds "name: format" for each native library in a jar, or in a jar within it. */
  private static void listLibraries(ZipInputStream jar, List<String> found) throws IOException {
    for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
      if (entry.getName().endsWith(".jar")) {
        listLibraries(new ZipInputStream(jar), found);
      } else if (entry.getName().matches(".*\\.(so[.\\d]*|dylib|dll)")) {
        found.add(entry.getName() + ": " + format(jar.readNBytes(1024)));
      }
    }
  }

  /** The kind of executable, and the bytes in its header that name the processor. */
  private static String format(byte[] header) {
    HexFormat hex = HexFormat.of();
    int pe = (header[0x3c] & 0xff) | (header[0x3d] & 0xff) << 8;
    return switch (hex.formatHex(header, 0, 2)) {
      case "7f45" -> "ELF " + hex.formatHex(header, 18, 20);
      case "cffa" -> "Mach-O " + hex.formatHex(header, 4, 8);
      // A universal binary lists its processors, big-endian, 20 bytes apart.
      case "cafe" ->
          hex.formatHex(header, 8, 48).contains("01000007") ? "Mach-O 07000001" : "universal";
      case "4d5a" -> "PE " + hex.formatHex(header, pe + 4, pe + 6);
      default -> "unknown";
    };
  }
}
