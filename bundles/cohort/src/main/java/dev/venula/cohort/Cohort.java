package dev.venula.cohort;

import dev.venula.api.InvalidRequestException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The inputs that some files, folders and manifests stand for: in the order given, and by name
 * within a folder. A file that is named twice is listed once.
 *
 * @param skipped the files in its folders that are not images
 */
public record Cohort(List<Input> inputs, List<Path> skipped) {
  public Cohort {
    inputs = List.copyOf(inputs);
    skipped = List.copyOf(skipped);
  }

  /**
   * Lists the inputs of a job. What earlier runs wrote is left out.
   *
   * @throws InvalidRequestException if there are none
   */
  public static Cohort of(List<Path> arguments, Job job, Path out) {
    Map<Object, Input> inputs = new LinkedHashMap<>();
    List<Path> skipped = new ArrayList<>();
    Predicate<Path> isResult = file -> isResult(file, job);
    for (Path argument : arguments) {
      if (Files.isDirectory(argument)) {
        FolderScan.of(argument, isResult, skipped::add)
            .forEach(input -> inputs.putIfAbsent(absolute(input.file()), input));
      } else if (absolute(argument).startsWith(absolute(out)) && isResult.test(argument)) {
        // A shell's pattern, such as photos/*, matches more on a second run.
        skipped.add(argument);
      } else if (Manifest.isOne(argument)) {
        Manifest.read(argument).forEach(input -> inputs.putIfAbsent(input, input));
      } else {
        inputs.putIfAbsent(absolute(argument), Input.of(argument));
      }
    }
    if (inputs.isEmpty()) {
      throw new InvalidRequestException(
          "no images in " + arguments.get(0) + (arguments.size() > 1 ? " or the rest" : ""));
    }
    return new Cohort(List.copyOf(inputs.values()), skipped);
  }

  private static boolean isResult(Path file, Job job) {
    return Tables.isTable(file)
        || Stream.of(Output.values())
            .anyMatch(
                kind -> !job.reads(kind) && ResultsFolder.sibling(file, kind, kind).isPresent());
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
