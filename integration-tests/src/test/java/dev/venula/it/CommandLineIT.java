package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.venula.it.swapped.step.Shift;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The distribution archive, unpacked under a path with spaces and used from a terminal. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the Unix script")
@ExtendWith(Running.Shared.class)
class CommandLineIT {
  @TempDir static Path elsewhere;
  private static Path home;

  @TempDir Path folder;

  @BeforeAll
  static void unpack() throws IOException {
    Path programs = Files.createDirectory(elsewhere.resolve("My Programs 100%"));
    Path archive = Product.files(Product.RELEASE, "venula-.*\\.zip").get(0);
    try (Program unzip = new Program(elsewhere, Map.of(), "unzip", archive, "-d", programs)) {
      assertThat(unzip.finish()).isZero();
    }
    home = Product.files(programs, "venula-.*").get(0);
  }

  private Program venula(Jdk jdk, Object... arguments) throws IOException {
    Path temporary = Files.createDirectories(folder.resolve("temporary files"));
    return new Program(
        folder,
        Map.of(
            "JAVA_HOME",
            jdk.home(),
            "TMPDIR",
            temporary,
            "HOME",
            folder,
            "VENULA_OPTS",
            "-Xlog:class+load:file=classes.log"),
        home.resolve("venula"),
        List.of(arguments));
  }

  /** File modes do not bind root, so the test of being read-only is that nothing changes. */
  private static List<String> installedFiles() throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      return files.map(file -> file + " " + file.toFile().lastModified()).sorted().toList();
    }
  }

  @Test
  void twoRunsAtOnceAgreeAndLeaveNothingBehind(Running running) throws IOException {
    running.writePhoto(folder.resolve("photo.png"));
    List<String> before = installedFiles();
    Jdk newest = Jdk.newest();
    try (Program one = venula(newest, "segment", "photo.png", "--out", "one");
        Program two = venula(newest, "segment", "photo.png", "--out", "two")) {
      assertThat(one.finish()).as("%s", one).isZero();
      assertThat(two.finish()).as("%s", two).isZero();
      assertThat(one.toString()).doesNotContain("WARNING", "[warning]");
    }
    assertThat(folder.resolve("one/results.csv"))
        .hasSameTextualContentAs(folder.resolve("two/results.csv"));
    assertThat(folder.resolve("temporary files")).isEmptyDirectory();
    assertThat(installedFiles()).isEqualTo(before);
  }

  @Test
  void theClassArchivesServeTheJavaThatMadeThemAndAnyOtherKeepsItsOwn() throws IOException {
    try (Program prepare = venula(Jdk.newest(), "prepare")) {
      assertThat(prepare.finish()).as("%s", prepare).isZero();
    }
    assertThat(folder.resolve("temporary files")).isEmptyDirectory();
    for (Jdk jdk : Jdk.all()) {
      try (Program version = venula(jdk, "--version")) {
        assertThat(version.finish()).isZero();
        assertThat(version.toString()).hasLineCount(1).startsWith("Venula ");
      }
      String loaded = Files.readString(folder.resolve("classes.log"));
      assertThat(loaded.contains("java.lang.Object source: shared")).as("%s", jdk).isTrue();
      assertThat(loaded.contains("dev.venula.cli.Venula source: shared"))
          .as("%s", jdk)
          .isEqualTo(jdk.equals(Jdk.newest()));
    }
  }

  @Test
  void theServerOpensAPromptOnlyIfItHasAKeyboardOrIsAskedTo() throws IOException {
    try (Program unattended = venula(Jdk.CURRENT, "serve", "--port=0");
        Program attended = venula(Jdk.CURRENT, "serve", "--port=0", "--prompt")) {
      attended.type("model g-net-light");
      assertThat(attended.finish()).as("%s", attended).isZero();
      assertThat(attended.out()).startsWith("http://").contains("g! g-net-light");
      await().atMost(Program.PATIENCE).until(() -> unattended.err().contains("Serving"));
      assertThat(unattended.err()).doesNotContain("'help'");
    }
  }

  @Test
  void aShellThatIsLeftAtOnceEndsCleanly() throws IOException {
    try (Program shell = venula(Jdk.CURRENT, "shell")) {
      assertThat(shell.finish()).as("%s", shell).isZero();
    }
  }

  @Test
  void segmentingStartsTheTrainFeatureForItsEngine() throws IOException {
    Files.createFile(folder.resolve("photo.png"));
    try (Program run = venula(Jdk.CURRENT, "segment", "photo.png", "--out=out", "--engine=none")) {
      assertThat(run.finish()).isEqualTo(2);
      assertThat(run.err()).containsPattern("installed: .*dl4j");
    }
  }

  @Test
  void anInterruptedRunLeavesNothingBehind() throws IOException {
    try (Program shell = venula(Jdk.CURRENT, "shell")) {
      await().atMost(Program.PATIENCE).until(() -> shell.out().contains("g!"));
      assertThat(folder.resolve("temporary files")).isNotEmptyDirectory();
      shell.terminate();
    }
    assertThat(folder.resolve("temporary files")).isEmptyDirectory();
  }

  @Test
  void aSingleCommandUsesThePluginsFolder(Running running) throws Exception {
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    TestBundle.of(Shift.class).with("Shift", "1").writeTo(plugins.resolve("shift.jar"));
    running.writeModel(plugins.resolve("mine.onnx"), "shift@1");
    running.writePhoto(folder.resolve("photo.png"));
    try (Program run =
        venula(
            Jdk.CURRENT,
            "segment",
            "photo.png",
            "--out=out",
            "--model=mine",
            "--plugins=plugins")) {
      assertThat(run.finish()).as("%s", run).isZero();
    }
    assertThat(folder.resolve("out/results.csv")).content().contains("mine");
  }

  @Test
  void aDeletedFeatureBlocksOnlyItsOwnCommands() throws IOException {
    Path train = home.resolve("features/train");
    Path aside = Files.move(train, folder.resolve("aside"));
    try (Program list = venula(Jdk.CURRENT, "list", "--json");
        Program evaluate = venula(Jdk.CURRENT, "evaluate", ".")) {
      assertThat(list.finish()).isZero();
      assertThat(list.err()).isEmpty();
      assertThat(list.out()).contains("\"cpu\"").doesNotContain("\"dl4j\"");
      assertThat(evaluate.finish()).isEqualTo(1);
      assertThat(evaluate.err()).hasLineCount(1).contains("'train' feature");
    } finally {
      Files.move(aside, train);
    }
  }
}
