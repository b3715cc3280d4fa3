package dev.venula.benchmark;

import dev.venula.launcher.Venula;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. It prints a Markdown table. */
@Command(
    name = "benchmark",
    mixinStandardHelpOptions = true,
    description = "Times Venula and its peers in turn.")
public final class Benchmark implements Callable<Integer> {
  /** The groups of rows. */
  enum Part {
    INFERENCE,
    SIZES,
    TRAINING,
    THREADS,
    PLAIN,
    DL4J,
    COMMANDS,
    MEASURE,
    WEB,
    GPU
  }

  @Option(names = "--home", required = true, description = "The installation to time.")
  private Path home = Path.of("");

  @Option(names = "--data", description = "The folder that holds CHASE_DB1 and HRF.")
  private Path data = Path.of("");

  @Option(
      names = "--python",
      description = "A Python that has PyTorch (default: ${DEFAULT-VALUE}).")
  private String python = "python3";

  @Option(
      names = "--rounds",
      description = "Timed runs of each contestant (default: ${DEFAULT-VALUE}).")
  private int rounds = 7;

  @Option(names = "--no-compile", description = "Leave torch.compile out of the gpu part.")
  private boolean noCompile;

  @Parameters(description = "Any of ${COMPLETION-CANDIDATES}; by default, all but GPU.")
  private List<Part> parts = Stream.of(Part.values()).filter(part -> part != Part.GPU).toList();

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    System.out.printf("Java %s, %d threads%n%n", Runtime.version().feature(), Bench.THREADS);
    Race.printHeading();
    try (Venula venula = Venula.start(home);
        Bench bench = new Bench(venula, home, python, rounds)) {
      EngineRaces engines = new EngineRaces(bench);
      for (Part part : parts) {
        switch (part) {
          case INFERENCE -> engines.inference();
          case SIZES -> engines.sizes();
          case TRAINING -> engines.training();
          case THREADS -> engines.threads();
          case PLAIN -> engines.plain();
          case DL4J -> engines.dl4j();
          case COMMANDS -> new CommandRaces(bench, data).run();
          case MEASURE -> new CommandRaces(bench, data).measure();
          case WEB -> new RequestRace(bench, data.resolve("CHASE_DB1/Image_12L.jpg")).run();
          case GPU -> engines.gpu(!noCompile);
        }
      }
    }
    return 0;
  }
}
