package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A child process with its output in files. Closing it kills what is left of it. */
final class Program implements AutoCloseable {
  /** Far more than anything needs, so that a busy machine fails no test. */
  static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Process process;
  private final Path out;
  private final Path err;

  /** Starts a command, whose words may be lists of words, in a folder. */
  Program(Path folder, Map<String, ?> environment, Object... command) throws IOException {
    out = Files.createTempFile(folder, "out", ".txt");
    err = Files.createTempFile(folder, "err", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(
            Stream.of(command)
                .flatMap(word -> word instanceof List<?> words ? words.stream() : Stream.of(word))
                .map(String::valueOf)
                .toList());
    builder.environment().keySet().removeIf(name -> name.matches("VENULA_.*|.*JAVA.*_OPTIONS"));
    environment.forEach((name, value) -> builder.environment().put(name, value.toString()));
    process =
        builder
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
  }

  /** Starts the installation's own script. */
  static Program venula(Path folder, Object... arguments) throws IOException {
    return new Program(
        folder,
        Map.of("JAVA_HOME", Jdk.CURRENT.home()),
        "sh",
        Product.INSTALLATION.resolve("venula"),
        List.of(arguments));
  }

  void type(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
    process.getOutputStream().flush();
  }

  /** Ends its input and waits for its exit status. */
  int finish() throws IOException {
    process.getOutputStream().close();
    return status();
  }

  /** Asks it to end, as Ctrl-C or a service manager would, and waits. */
  void terminate() {
    process.toHandle().destroy();
    status();
  }

  int status() {
    return status(PATIENCE);
  }

  int status(Duration patience) {
    await()
        .atMost(patience)
        .untilAsserted(
            () -> assertThat(process.isAlive()).as("still running, after %s", this).isFalse());
    return process.exitValue();
  }

  long pid() {
    return process.pid();
  }

  String out() {
    return read(out);
  }

  String err() {
    return read(err);
  }

  @Override
  public String toString() {
    return out() + err();
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
