package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import aQute.bnd.osgi.repository.XMLResourceParser;
import aQute.bnd.osgi.resource.ResourceUtils;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.segment.Segmenter;
import dev.venula.it.host.VesselCounter;
import dev.venula.it.plain.BareFramework;
import dev.venula.it.plain.CountVessels;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A host bundle segments a photo in each kind of host, none of which is given a JVM flag. */
@ExtendWith(Running.Shared.class)
class EmbeddingIT {
  private static final Path EQUINOX = Product.HOSTS.resolve("equinox.jar");
  private static final Path TESTS = Path.of("target/test-classes").toAbsolutePath();

  private static Segmentation expected;
  private static byte[] hostBundle;

  @TempDir Path folder;
  private Path host;

  @BeforeAll
  static void segmentHere(Running venula) throws Exception {
    expected = venula.service(Segmenter.class).segment(Running.FUNDUS.photo());
    hostBundle = TestBundle.of(VesselCounter.class).bytes();
    assertThat(expected.vessels().area()).isPositive();
  }

  @BeforeEach
  void layOutHost(Running venula) throws IOException {
    venula.writePhoto(folder.resolve("photo.png"));
    host = Files.write(folder.resolve("host.jar"), hostBundle);
  }

  static Stream<Arguments> frameworks() {
    return Jdk.all().stream()
        .flatMap(
            jdk ->
                Stream.of(
                    argumentSet("Felix on " + jdk, Product.FELIX, jdk),
                    argumentSet("Equinox on " + jdk, EQUINOX, jdk)));
  }

  @ParameterizedTest
  @MethodSource("frameworks")
  void aFrameworkAndScrAreEnoughInAnyStartOrder(Path framework, Jdk jdk) throws IOException {
    List<Path> bundles = new ArrayList<>(Product.bundles("segment"));
    bundles.add(host);
    Collections.shuffle(bundles, new Random(jdk.version() + framework.getNameCount()));
    assertSegmentsSilently(jdk, List.of(), framework, bundles);
  }

  @Test
  void aHostLikeWeasisKeepsItsOwnOpenCv() throws Exception {
    String packages = "org.opencv.core;org.opencv.imgproc;org.opencv.imgcodecs";
    List<Path> bundles = new ArrayList<>(Product.bundles("segment"));
    // Theirs has a higher version and no classes, so a bundle of ours that took it would fail.
    bundles.add(
        new TestBundle("their.opencv")
            .with("-resourceonly", "false")
            .with("-exportcontents", "*;version=4.9.9")
            .with("-includeresource", placeholders(packages))
            .writeTo(folder.resolve("their-opencv.jar")));
    bundles.add(host);
    Jdk newest = Jdk.newest();
    List<String> runtime =
        List.of(
            "--limit-modules=java.se",
            // For Felix itself, which has no Unsafe to do it with.
            "--add-opens=java.base/java.net=ALL-UNNAMED",
            "-Dorg.osgi.framework.system.packages.extra=org.slf4j");
    assertSegmentsSilently(newest, runtime, Product.FELIX, bundles);
  }

  @Test
  void aPlainProgramStartsAndStopsTheContainerTwice() throws IOException {
    Path temporary = Files.createDirectory(folder.resolve("temporary"));
    try (Program program =
        new Program(
            folder,
            Map.of(),
            Jdk.CURRENT.java(),
            "-Djava.io.tmpdir=" + temporary,
            classPath(Product.INSTALLATION.resolve("lib/launcher.jar"), TESTS),
            CountVessels.class.getName(),
            List.of(Product.INSTALLATION, "photo.png", "photo.png"))) {
      assertThat(program.finish()).as("%s", program).isZero();
      assertThat(program.out().lines()).hasSize(2).allSatisfy(EmbeddingIT::assertExpected);
      assertThat(withoutJvmWarnings(program.err())).isEmpty();
      assertThat(temporary).isEmptyDirectory();
    }
  }

  @Test
  void karafInstallsTheFeature() throws IOException {
    Path repository = Product.RELEASE.resolve("repository");
    try (Program karaf = Karaf.start(folder, repository)) {
      Karaf.awaitCommands(karaf);
      karaf.type("feature:repo-add " + repository.resolve("features.xml").toUri());
      karaf.type("feature:install venula-segment");
      karaf.type("bundle:install --start " + host.toUri());
      karaf.status();
      assertThat(folder.resolve("result.txt")).as("%s", karaf).exists();
      assertExpected(Files.readString(folder.resolve("result.txt")));
    }
  }

  @Test
  void theP2DirectorInstallsWhatEquinoxNeeds() throws IOException {
    Path eclipse = P2Director.install(folder, "dev.venula.segment.feature.group");
    assertThat(Product.files(eclipse.resolve("features"), "dev.venula.segment_.*")).hasSize(1);
    List<Path> bundles =
        new ArrayList<>(Product.files(eclipse.resolve("plugins"), "(?!org.eclipse).*"));
    assertThat(bundles)
        .as("bndrun/segment.bndrun lists the whole feature")
        .hasSameSizeAs(Product.bundles("segment"));
    bundles.add(host);
    assertSegmentsSilently(Jdk.CURRENT, List.of("-Dlike.eclipse=true"), EQUINOX, bundles);
  }

  @Test
  void theOsgiIndexLeadsToEveryBundleOfTheFeature() throws Exception {
    Path index = Product.RELEASE.resolve("repository/index.xml");
    List<Long> sizes =
        XMLResourceParser.getResources(index.toUri()).stream()
            .map(resource -> new File(ResourceUtils.getURI(resource).orElseThrow()).length())
            .toList();
    assertThat(Product.bundles("segment")).allMatch(jar -> sizes.contains(jar.toFile().length()));
  }

  @Test
  void theManualShowsTheCodeThatRunsHere() throws IOException {
    Path sources = Path.of("src/test/java/dev/venula/it");
    String compiled =
        Files.readString(sources.resolve("host/VesselCounter.java"))
            + Files.readString(sources.resolve("plain/CountVessels.java"));
    String manual = Files.readString(Product.ROOT.resolve("docs/embedding.md"));
    assertThat(Pattern.compile("(?s)```java(.*?)```").matcher(manual).results())
        .hasSize(2)
        .allSatisfy(sample -> assertThat(compiled).containsIgnoringWhitespaces(sample.group(1)));
  }

  private void assertSegmentsSilently(
      Jdk jdk, List<String> runtime, Path framework, List<Path> bundles) throws IOException {
    try (Program program =
        new Program(
            folder,
            Map.of(),
            jdk.java(),
            runtime,
            "-Dviewer.folder=" + folder,
            classPath(framework, TESTS),
            BareFramework.class.getName(),
            Product.bundles("scr"),
            bundles)) {
      // It ends only if no thread of ours outlives the framework.
      assertThat(program.finish()).as("%s", program).isZero();
      assertThat(withoutJvmWarnings(program.toString())).isEmpty();
    }
    assertExpected(Files.readString(folder.resolve("result.txt")));
  }

  /** Without the Vector API, rounding may move a few pixels across the threshold. */
  private static void assertExpected(String result) {
    assertThat(result).endsWith(" vessel pixels, by " + expected.model().id());
    assertThat(Integer.parseInt(result.substring(0, result.indexOf(' '))))
        .isCloseTo(expected.vessels().area(), withinPercentage(0.5));
  }

  /** Java 24 and later warn of any library's native code, and of the frameworks' use of Unsafe. */
  private static List<String> withoutJvmWarnings(String output) {
    return output.lines().filter(line -> !line.isBlank() && !line.startsWith("WARNING: ")).toList();
  }

  private static String placeholders(String packages) {
    return Stream.of(packages.split(";", -1))
        .map(name -> name.replace('.', '/') + "/theirs.txt;literal=theirs")
        .collect(Collectors.joining(","));
  }

  private static List<String> classPath(Path jar, Path classes) {
    return List.of("-cp", jar + File.pathSeparator + classes);
  }
}
