package dev.venula.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class VenulaTest {
  private static Outcome run(String... arguments) {
    return Outcome.of(List.of(), arguments);
  }

  @Test
  void noCommandShowsTheHelpAsWrongUsage() {
    Outcome outcome = run();
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("Usage: venula", "list", "Exit status");
  }

  @Test
  void aCommandsHelpIncludesTheSharedOptions() {
    Outcome outcome = run("list", "--help");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).contains("--json", "--threads");
  }

  @Test
  void aMisspeltCommandGetsOneLineWithASuggestion() {
    Outcome outcome = run("lisst");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains("lisst", "did you mean list?");
  }

  @Test
  void noThreadsIsWrongUsage() {
    Outcome outcome = run("list", "--threads", "0");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).startsWith("venula: --threads must be 1 to 1024");
  }

  @Test
  void aMisspeltPluginsFolderIsNotTakenForAnEmptyOne() {
    Outcome outcome = run("list", "--plugins", "plugns");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains("plugns: no such folder");
  }

  @Test
  void aMissingServiceNamesItsFeature() {
    Outcome outcome = run("list");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).hasLineCount(1).contains("'segment' feature");
  }
}
