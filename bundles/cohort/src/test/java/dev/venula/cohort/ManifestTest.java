package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,path,microns_per_pixel\n007,eyes/e.jpg,6.5\n,b.png,\n",
        "\uFEFFID;Path;Microns per pixel\r\n007;eyes\\e.jpg;6,5\r\n;;\r\n\r\n;b.png;\r\n;;\r\n",
        "sep=;\nOur cohort;;\n\npath;age;id;µm/px\neyes/e.jpg;50;007;6,50\nb.png\n",
        "id\tfile\tmpp\n 007 \t eyes/e.jpg\u00A0\t6.5E0\n\tb.png\tNA",
        "\"id\", \"path\", \"um per pixel\",\n\"007\", \"eyes/e.jpg\",\"6,5\",\n,b.png,,,\n"
      })
  void anyWayOfSavingItGivesTheSameInputs(String text) throws IOException {
    List<Input> expected =
        List.of(
            new Input(
                "007", folder.resolve("eyes/e.jpg"), OptionalDouble.of(6.5), Optional.empty()),
            Input.of(folder.resolve("b.png")));

    assertThat(read(text.getBytes(UTF_8))).isEqualTo(expected);
  }

  @Test
  void unicodeTextFromExcelIsRead() throws IOException {
    assertThat(read("id\tpath\nZoë\ta.png".getBytes(StandardCharsets.UTF_16)).get(0).id())
        .isEqualTo("Zoë");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a,a.png,6,5|more cells than headings",
        "a,a.png,six|not 'six'",
        "a,a.png,0|not '0'",
        "a,,6|no path",
        "Zoë,a.png,6|not UTF-8"
      })
  void aFaultyLineFailsAlone(String line, String cause) throws IOException {
    List<Input> inputs = read(("id,path,mpp\n" + line + "\nb,b.png,7").getBytes(ISO_8859_1));

    assertThat(inputs.get(0).problem().orElseThrow()).startsWith("line 2 of ").contains(cause);
    assertThat(inputs.get(1).problem()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\"a,a.png,", "a,\"a.png,", "a,a.png,\"dim", "a,a.png,\"dim\nb,b.png,\"fair\""})
  void aStrayQuoteNeverDropsRowsInSilence(String line) throws IOException {
    List<Input> inputs = read(("id,path,note\n" + line + "\nc,c.png,\n").getBytes(UTF_8));

    assertThat(inputs.get(0).problem().orElseThrow()).contains("line 2 of", "quote is not closed");
  }

  @Test
  void aNoteMayHoldQuotesAndSeveralLines() throws IOException {
    String text =
        "id,path,note\na,a.png,\"dim,\nretake, \"\"soon\"\", please\"\nb,b.png,5\" print\nc,c.png,";

    assertThat(read(text.getBytes(UTF_8)))
        .containsExactlyElementsOf(
            Stream.of("a.png", "b.png", "c.png").map(folder::resolve).map(Input::of).toList());
  }

  @Test
  void aTableWithoutPathsSaysWhatItLacks() throws IOException {
    assertThat(read("id,age\n1,50".getBytes(UTF_8)).get(0).problem())
        .contains("a manifest needs a header with a column named path");
  }

  private List<Input> read(byte[] content) throws IOException {
    return Manifest.read(Files.write(folder.resolve("cohort.csv"), content));
  }
}
