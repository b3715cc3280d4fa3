package dev.venula.cli;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top command: the list of subcommands, the options that they share, and how they fail. */
@Command(
    name = "venula",
    description = "Finds the blood vessels in photographs of the retina.",
    synopsisSubcommandLabel = "COMMAND",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:All done", "1:Some input, or the whole command, failed", "2:Wrong usage"},
    footer = "%nRun 'venula COMMAND --help' for a command's options and examples.")
final class Venula {
  /** In the order in which the help lists them. */
  private static final List<Class<? extends Subcommand>> COMMANDS =
      List.of(
          // Photos
          DemoCommand.class,
          SegmentCommand.class,
          MeasureCommand.class,

          // Models
          TrainCommand.class,
          EvaluateCommand.class,
          ReproduceCommand.class,
          DescribeCommand.class,

          // The container
          ListCommand.class,
          ShellCommand.class,
          ServeCommand.class,
          PrepareCommand.class);

  private final Services services;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--plugins",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      defaultValue = "${sys:venula.plugins:-plugins}",
      description = "The folder of added plug-in jars and models. Default: ${DEFAULT-VALUE}")
  Path plugins = Path.of("plugins");

  private Venula(Services services) {
    this.services = services;
  }

  /** Runs one command line and gives its exit status. */
  static int run(Services services, PrintWriter out, PrintWriter err, String... arguments) {
    CommandLine line = new CommandLine(new Venula(services));
    line.getCommandSpec().version("Venula " + Venula.class.getPackage().getImplementationVersion());
    commandsFor(arguments).forEach(line::addSubcommand);
    int status =
        line.setOut(out)
            .setErr(err)
            // A photo's name may begin with @.
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setUsageHelpAutoWidth(false)
            .setUsageHelpWidth(100)
            .setParameterExceptionHandler((e, given) -> misused(e))
            .setExecutionExceptionHandler((e, command, parsed) -> failed(e, command))
            .execute(arguments);
    out.flush();
    err.flush();
    return status;
  }

  Services services() {
    return services;
  }

  /** Engines read this property when they are first used, which is after parsing. */
  @Option(
      names = "--threads",
      paramLabel = "N",
      scope = ScopeType.INHERIT,
      description = "Compute on N threads. Default: one for each processor.")
  void threads(int count) {
    if (count < 1 || count > 1024) {
      throw new InvalidRequestException("--threads must be 1 to 1024, not " + count);
    }
    System.setProperty("venula.threads", Integer.toString(count));
  }

  /** Only the command that is named, if one is: reflecting on the others would slow every start. */
  private static List<Class<? extends Subcommand>> commandsFor(String... arguments) {
    for (Class<? extends Subcommand> command : COMMANDS) {
      if (arguments.length > 0
          && command.getAnnotation(Command.class).name().equals(arguments[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static int misused(ParameterException e) {
    CommandLine command = e.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(command.getErr());
      return ExitCode.USAGE;
    }
    String cause = e.getCause() instanceof VenulaException own ? own.getMessage() : e.getMessage();
    String hint =
        e instanceof UnmatchedArgumentException unmatched && !unmatched.getSuggestions().isEmpty()
            ? "did you mean " + unmatched.getSuggestions().get(0) + "?"
            : "see '" + command.getCommandSpec().qualifiedName() + " --help'";
    command.getErr().println("venula: " + cause + " (" + hint + ")");
    return ExitCode.USAGE;
  }

  private static int failed(Exception e, CommandLine command) {
    command.getErr().println("venula: " + describe(e));
    if (System.getenv("VENULA_DEBUG") != null) {
      e.printStackTrace(command.getErr());
    }
    return e instanceof InvalidRequestException ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }

  private static String describe(Exception e) {
    if (e instanceof CancellationException) {
      return "interrupted";
    }
    return e instanceof VenulaException
        ? String.valueOf(e.getMessage())
        : e + " (set VENULA_DEBUG=1 to see where)";
  }
}
