package dev.venula.cli;

import dev.venula.api.VenulaException;
import dev.venula.files.FileFailures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/**
 * Makes class-data archives from what {@code demo} loads. The lower holds the JDK's classes, and
 * suits any copy of the installation; the upper holds the bundles', and the JVM ignores it once the
 * installation has moved. Another Java could use neither, and would lose its own archive too, so
 * the scripts pass them only to one whose {@code release} file is the same.
 */
@Command(
    name = "prepare",
    description = {
      "Makes this installation quicker on this Java.",
      "Run it once after unpacking or moving the installation, or changing Java. It writes to lib/prepared."
    })
final class PrepareCommand extends Subcommand {
  private final Path java = Path.of(System.getProperty("java.home"));
  private final Path home = Path.of(System.getProperty("venula.home", "."));
  private final Path lib = home.resolve("lib");
  private final Path prepared = lib.resolve("prepared");

  @Override
  boolean run() {
    Path release = prepared.resolve("release");
    Path lower = prepared.resolve("jdk.jsa");
    Path upper = prepared.resolve("bundles.jsa");
    Path scratch = service(Container.class).scratch("prepare");
    Path classes = scratch.resolve("classes.txt");
    try {
      Files.createDirectories(prepared);
      for (Path old : List.of(release, lower, upper)) {
        Files.deleteIfExists(old);
      }
      demo(scratch.resolve("first"), "-XX:DumpLoadedClassList=" + classes);
      // Later Javas list the bundles' classes too, and choke on a path with a space.
      Files.write(
          classes,
          Files.readAllLines(classes).stream()
              .filter(line -> !line.contains(" source: "))
              .toList());
      java(List.of("-Xshare:dump", "-XX:SharedClassListFile=" + classes, archive(lower)));
      demo(scratch.resolve("second"), archive(lower), "-XX:ArchiveClassesAtExit=" + upper);
      Files.copy(java.resolve("release"), release);
    } catch (IOException e) {
      throw FileFailures.of("cannot prepare", prepared, e);
    }
    out().println("Prepared for the Java in " + java);
    return true;
  }

  private static String archive(Path file) {
    return "-XX:SharedArchiveFile=" + file;
  }

  private void demo(Path out, String... flags) throws IOException {
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.add("-Dvenula.home=" + home);
    arguments.add("-Dvenula.plugins=" + out);
    arguments.add("-Dvenula.native=" + lib.resolve("native"));
    arguments.addAll(List.of("-jar", lib.resolve("launcher.jar").toString(), "demo"));
    arguments.addAll(List.of("--out", out.toString()));
    java(arguments);
  }

  private void java(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(java.resolve("bin/java").toString());
    command.add("@" + lib.resolve("jvm.options"));
    command.add("@" + lib.resolve("prepared.options"));
    command.add("-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"));
    command.addAll(arguments);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new VenulaException(
          "cannot prepare: " + said.lines().reduce("Java failed", (before, last) -> last));
    }
  }
}
