package dev.venula.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Images;
import dev.venula.api.measure.Measurement;
import dev.venula.io.ImageFiles;
import dev.venula.io.PngReader;
import dev.venula.measure.Density;
import dev.venula.measure.MeasurerService;
import dev.venula.synthetic.SyntheticFundus;
import dev.venula.testkit.InMemoryPlugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeasureCommandTest {
  private final InMemoryPlugins plugins =
      new InMemoryPlugins()
          .add(ImageReader.class, "png", new PngReader())
          .add(Measurement.class, "density", new Density());
  private final Images images = new ImageFiles(plugins);

  @TempDir Path folder;

  @BeforeEach
  void saveAMask() throws IOException {
    Files.write(folder.resolve("a.png"), images.png(SyntheticFundus.draw(200, 200, 1).vessels()));
  }

  @Test
  void sumsUpOnStandardOutput() {
    Outcome outcome = measure();

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).startsWith("1 input: 1 ok, 0 with a warning, 0 failed");
    assertThat(measure().out()).contains("(1 done before)");
  }

  @Test
  void aBadFileGetsOneLineAndTheRestGoOn() throws IOException {
    Files.createFile(folder.resolve("b\n\u001b.png"));

    Outcome outcome = measure();

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err().lines().filter(line -> !line.startsWith("Working")))
        .containsExactly("venula: " + folder.resolve("b??.png") + ": the file is empty");
    assertThat(outcome.out()).startsWith("2 inputs: 1 ok, 0 with a warning, 1 failed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--shard=0/2", "--microns-per-pixel=NaN", "--field=nowhere"})
  void wrongUsageWritesNothing(String option) {
    Outcome outcome = measure(option);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private Outcome measure(String... options) {
    Stream<String> command =
        Stream.of("measure", folder.toString(), "--out=" + folder.resolve("out"));
    return Outcome.of(
        List.of(plugins, images, new MeasurerService(plugins)),
        Stream.concat(command, Stream.of(options)).toArray(String[]::new));
  }
}
