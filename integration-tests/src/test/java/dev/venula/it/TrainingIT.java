package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.venula.synthetic.SyntheticFundus;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Training and scoring from a terminal, on drawn photos in DRIVE's layout. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the Unix script")
class TrainingIT {
  private static final int WIDTH = 141;
  private static final int HEIGHT = 146;
  private static final String MODEL = "results/model.onnx";
  private static final List<String> RECIPE =
      List.of(
          "--architecture",
          "luvs-net",
          "--engine",
          "cpu",
          "--recipe",
          "small.properties",
          "--seed",
          "3");

  @TempDir static Path folder;
  private static String table;

  @BeforeAll
  static void reproduce() throws IOException {
    for (int eye = 1; eye <= 3; eye++) {
      draw("test", "0" + eye, eye);
      draw("training", "2" + eye, 20 + eye);
    }
    Files.writeString(
        folder.resolve("small.properties"),
        """
        diameter = 96
        patch = 24
        batch = 2
        steps = 40
        validations = 4
        variants = 1
        note = It's too small to use
        """);
    table = venula("reproduce", "DRIVE", RECIPE, "--out", "results").out();
  }

  @Test
  void reproducePrintsThePaperBesideOursAndWritesTheEvidence() throws IOException {
    double f1 =
        number(
            JsonParser.parseString(Files.readString(folder.resolve("results/scores.json"))),
            "pooled.image.f1.value");

    assertThat(table)
        .contains("luvs-net on DRIVE 3/3")
        .containsPattern("luvs-net paper +0.8258 +0.9830 +0.9692 +0.8244")
        .containsPattern(String.format(Locale.ROOT, "Ours, whole image +(\\S+ +){3}%.4f \\[", f1))
        .containsPattern("Second observer, whole image( +1.0000){4}");
    assertThat(Files.readAllLines(folder.resolve("results/scores.csv"))).hasSize(4);
    assertThat(folder.resolve("results/roc.svg"))
        .content(StandardCharsets.UTF_8)
        .contains("<polyline", "Second observer");
    assertThat(folder.resolve("results/pr.svg"))
        .content(StandardCharsets.UTF_8)
        .contains("<polyline", "luvs-net paper");
    assertThat(ImageIO.read(folder.resolve("results/errors/01_test.png").toFile()).getWidth())
        .isEqualTo(WIDTH);
  }

  @Test
  void anInterruptedRunResumesInAFreshJvmToTheSameFile() throws IOException {
    Path checkpoint = folder.resolve("again.onnx.checkpoint");
    Path model = folder.resolve("again.onnx");
    try (Program first = Program.venula(folder, flat("train", "DRIVE", RECIPE, "--out", model))) {
      await()
          .atMost(Program.PATIENCE)
          .pollInterval(Duration.ofMillis(5))
          .until(() -> Files.exists(checkpoint) || Files.exists(model));
      first.terminate();
    }
    assumeTrue(Files.exists(checkpoint), "the run finished before it could be interrupted");

    venula("train", "DRIVE", RECIPE, "--out", model, "--resume");

    assertThat(model).hasSameBinaryContentAs(folder.resolve(MODEL));
  }

  @Test
  void evaluateComparesWithAnotherToolAndWarnsOfImagesThatWereSeen() throws IOException {
    Program evaluate =
        venula("evaluate", "DRIVE", "--all", "--model", MODEL, "--against", "theirs", "--json");

    JsonElement report = JsonParser.parseString(evaluate.out());
    assertThat(evaluate.err()).contains("trained or validated on 3 of these 6 images");
    assertThat(number(report, "against.pooled.field.f1.value")).isEqualTo(1);
    assertThat(number(report, "against.pooled.field.roc-auc.value")).isEqualTo(1);
    assertThat(number(report, "difference.pooled.field.f1.low"))
        .isEqualTo(number(report, "pooled.field.f1.low") - 1);
  }

  @Test
  void theCardHoldsTheNoteAndACommandThatAShellReadsRightly() throws IOException {
    assertThat(venula("describe", MODEL).out())
        .containsPattern("Note +It's too small to use")
        .contains(
            "DRIVE: 2 training and 1 validation images",
            "venula train DRIVE --architecture luvs-net@1",
            "--set seed=3",
            "--set 'note=It'\\''s too small to use'");
  }

  private static Program venula(Object... arguments) throws IOException {
    try (Program program = Program.venula(folder, flat(arguments))) {
      assertThat(program.finish()).as("%s", program).isZero();
      return program;
    }
  }

  private static Object[] flat(Object... words) {
    return Stream.of(words)
        .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
        .toArray();
  }

  private static double number(JsonElement json, String path) {
    return Stream.of(path.split("\\."))
        .reduce(json, (parent, key) -> parent.getAsJsonObject().get(key), (a, b) -> b)
        .getAsDouble();
  }

  /** Writes one eye's files, and in "theirs" a probability map of it that makes no mistake. */
  private static void draw(String side, String number, int seed) throws IOException {
    SyntheticFundus fundus = SyntheticFundus.draw(WIDTH, HEIGHT, seed);
    byte[] rgb = fundus.photo().rgb();
    byte[] vessels = fundus.vessels().pixels();
    String files = "DRIVE/" + side + "/%s/" + number + "_%s";
    write(
        files.formatted("images", side + ".tif"),
        i -> (rgb[3 * i] & 255) << 16 | (rgb[3 * i + 1] & 255) << 8 | (rgb[3 * i + 2] & 255));
    write(files.formatted("1st_manual", "manual1.gif"), i -> vessels[i]);
    write(files.formatted("mask", side + "_mask.gif"), i -> fundus.field().pixels()[i]);
    if (side.equals("test")) {
      write(files.formatted("2nd_manual", "manual2.gif"), i -> vessels[i]);
    }
    write(
        "theirs/" + number + "_" + side + "-guess.png",
        i -> 0x010101 * ((vessels[i] & 128) + i % 100));
  }

  private static void write(String name, IntUnaryOperator colours) throws IOException {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    image.setRGB(
        0, 0, WIDTH, HEIGHT, IntStream.range(0, WIDTH * HEIGHT).map(colours).toArray(), 0, WIDTH);
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    ImageIO.write(image, name.substring(name.lastIndexOf('.') + 1), file.toFile());
  }
}
