package dev.venula.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class RecipeOptionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# mine\nsteps = 5 \nseed=2\nnote=Málaga\n",
        "\uFEFFsteps=5\r\n\r\nseed: 2\r\nnote=Málaga",
        "steps\u00A0=\u00A05\nseed\t2\nnote=Málaga"
      })
  void optionsWinOverARecipeFileHoweverItWasSaved(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("mine.properties"), text);

    RecipeOptions options =
        parsed("--recipe", file.toString(), "--set", "loss=dice(a=1, b=2)", "--seed", "9");

    assertThat(options.name()).isEmpty();
    assertThat(options.settings()).hasToString("loss=dice(a=1, b=2), note=Málaga, seed=9, steps=5");
  }

  @Test
  void aFileInAnotherEncodingIsRefusedByName() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.txt"), "steps=5", StandardCharsets.UTF_16);

    assertThatThrownBy(parsed("--recipe", file.toString())::settings)
        .hasMessageStartingWith(file + ": is not UTF-8");
  }

  @Test
  void anEmptyFileIsRefusedRatherThanStartingTheLongDefaultRun() throws IOException {
    Path file = Files.createFile(folder.resolve("mine.properties"));

    assertThatThrownBy(parsed("--recipe", file.toString())::settings)
        .hasMessageStartingWith(file + ": holds no setting");
  }

  private static RecipeOptions parsed(String... arguments) {
    return CommandLine.populateCommand(new RecipeOptions(), arguments);
  }
}
