package dev.venula.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/**
 * A program that times itself: for each line that it reads, it works and prints the seconds taken.
 */
final class Subprocess implements Contestant {
  private final String name;
  private final Process process;
  private final BufferedReader answers;

  Subprocess(List<String> command) {
    name = command.get(0);
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    answers = process.inputReader(StandardCharsets.UTF_8);
  }

  @Override
  public double seconds() {
    try {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      return Double.parseDouble(Objects.requireNonNull(answers.readLine(), name + " ended early"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      process.getOutputStream().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    process.onExit().join();
  }
}
