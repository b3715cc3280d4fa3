package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.venula.it.faulty.Faulty;
import dev.venula.it.swapped.architecture.Shallow;
import dev.venula.it.swapped.metric.Hits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** One {@code venula shell}, typed at while its plug-ins folder changes. */
@ExtendWith(Running.Shared.class)
class ShellIT {
  private static final String END = "end-of-answer";

  @TempDir static Path folder;
  private static Path plugins;
  private static Program shell;

  @BeforeAll
  static void open(Running venula) throws IOException {
    venula.writePhoto(folder.resolve("photo.png"));
    plugins = folder.resolve("my plug-ins");
    shell = Program.venula(folder, "shell", "--plugins", plugins);
    answer("list");
  }

  @AfterAll
  static void leave() throws IOException {
    try (Program ending = shell) {
      assertThat(ending.finish()).as("%s", ending).isZero();
      assertThat(ending.toString()).doesNotContain("\tat ");
    }
  }

  private static String answer(String command) throws IOException {
    int out = shell.out().length();
    int err = shell.err().length();
    shell.type(command);
    shell.type("echo " + END);
    await().atMost(Program.PATIENCE).until(() -> shell.out().indexOf(END, out) >= 0);
    return shell.out().substring(out) + shell.err().substring(err);
  }

  private static void awaitAnswer(String command, Predicate<String> wanted) {
    await().atMost(Program.PATIENCE).until(() -> answer(command), wanted);
  }

  @Test
  void aJarIsUsableOnceItIsWholeAndGoneOnceItIsDeleted() throws Exception {
    byte[] jar = TestBundle.of(Shallow.class).bytes();
    Path dropped = Files.write(plugins.resolve("acme.jar"), Arrays.copyOf(jar, jar.length / 2));
    // A later file has been taken, so the half has been seen.
    new TestBundle("acme.marker").writeTo(plugins.resolve("marker.jar"));
    awaitAnswer("lb", text -> text.contains("acme.marker"));
    assertThat(answer("list")).contains("luvs-net").doesNotContain("shallow");

    Files.write(dropped, jar);
    awaitAnswer("list", text -> text.contains("shallow"));
    assertThat(answer("describe shallow")).containsPattern("conv1 +3x3 +input1 +4 channels.* 112");

    Files.delete(dropped);
    awaitAnswer("list", text -> !text.contains("shallow"));
  }

  @Test
  void aJarThatLacksALibraryIsReportedInOneLine() throws Exception {
    TestBundle needy = TestBundle.of(Hits.class).with("Import-Package", "com.acme.absent, *");
    Path dropped = needy.writeTo(plugins.resolve("needy.jar"));
    await()
        .atMost(Program.PATIENCE)
        .untilAsserted(
            () -> assertThat(shell.err()).containsPattern("venula: .*needy.jar.*com.acme.absent"));
    Files.delete(dropped);
  }

  @Test
  void aDroppedModelCanBeMadeActiveByCommandOrByConfiguration(Running venula) throws IOException {
    venula.writeModel(plugins.resolve("first.onnx"), "");
    venula.writeModel(plugins.resolve("second.onnx"), "");
    awaitAnswer("list", text -> text.contains("first.onnx") && text.contains("second.onnx"));

    answer("model first");
    answer("segment photo.png --out switched");
    assertThat(folder.resolve("switched/results.csv")).content().contains("first");

    Files.writeString(plugins.resolve("dev.venula.segmenter.cfg"), "model = second\nengine = cpu");
    awaitAnswer("model", text -> text.contains("second"));
    assertThat(answer("engine")).contains("cpu");
    assertThat(answer("model third")).contains("third", "installed");
  }

  @Test
  void aStepThatHangsAndIgnoresInterruptsIsGivenUpAfterTheConfiguredTime(Running venula)
      throws Exception {
    Files.writeString(plugins.resolve("dev.venula.plugins.cfg"), "timeout = 3");
    TestBundle.of(Faulty.class).writeTo(plugins.resolve("faulty.jar"));
    venula.writeModel(folder.resolve("hanging.onnx"), "faulty@1(fault=hangs)");
    awaitAnswer("list", text -> text.contains("faulty"));
    assertThat(answer("segment photo.png --out hung --model hanging.onnx"))
        .contains("(bundle acme.faulty 1.0.0) hangs");
    Files.delete(plugins.resolve("dev.venula.plugins.cfg"));
  }

  @Test
  void trainingRunsInTheBackgroundUntilItIsCancelled(Running venula) throws IOException {
    venula.writeDataset(folder.resolve("eyes"));
    assertThat(
            answer(
                "train eyes --architecture luvs-net --out mine.onnx --steps 100000"
                    + " --set diameter=96 --set patch=16 --set batch=1"))
        .contains("run 1");
    awaitAnswer("runs", text -> text.matches("(?s).*running +step [1-9].*"));
    assertThat(answer("cancel 1")).contains("cancelled");
    assertThat(answer("watch 1")).contains("cancelled");
    assertThat(folder.resolve("mine.onnx.checkpoint")).exists();
  }
}
