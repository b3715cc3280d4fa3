package dev.venula.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private final StringWriter err = new StringWriter();
  private Duration now = Duration.ZERO;

  private ProgressBar bar(boolean terminal) {
    return new ProgressBar("Training", new PrintWriter(err), terminal, () -> now.toNanos());
  }

  @Test
  void resumedWorkIsTimedFromWhereItResumed() {
    ProgressBar bar = bar(false);
    bar.update(500, 1000, "");
    now = Duration.ofSeconds(20);
    bar.update(600, 1000, "loss 0.3");
    bar.update(601, 1000, "loss 0.3");
    assertThat(err.toString().lines()).containsExactly("Training 600/1000  loss 0.3  0:01:20 left");
  }

  @Test
  void aTerminalsBarIsWipedWhenItCloses() {
    String line = "Training [############------------] 1/2";
    try (ProgressBar bar = bar(true)) {
      now = Duration.ofSeconds(1);
      bar.update(1, 2, "");
    }
    assertThat(err).hasToString("\r" + line + "\r\r" + " ".repeat(line.length()) + "\r");
  }
}
