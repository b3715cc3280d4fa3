package dev.venula.cli;

import com.google.gson.GsonBuilder;
import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/**
 * What every command extends. To add one, annotate it with {@link Command} and list it in {@link
 * Venula}.
 *
 * <p>A {@link VenulaException} is shown as one line, with exit status 1, or 2 if it is an {@link
 * InvalidRequestException}. Ctrl-C interrupts the command's thread, which then has some seconds to
 * save its work.
 */
@Command(
    sortOptions = false,
    sortSynopsis = false,
    abbreviateSynopsis = true,
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    footerHeading = "%n")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand private Venula venula;
  @Spec private CommandSpec spec;

  /** Does the work. False means that some input failed, and has been reported. */
  abstract boolean run();

  @Override
  public final Integer call() {
    try {
      loadPlugins(venula.plugins);
      return run() ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (OutOfMemoryError e) {
      throw new VenulaException(
          "out of memory: Java may use %d MB (raise it with VENULA_OPTS=-Xmx8g, say)"
              .formatted(Runtime.getRuntime().maxMemory() >> 20),
          e);
    }
  }

  /** Runs before the command. */
  void loadPlugins(Path folder) {
    if (spec.commandLine().getParseResult().hasMatchedOption("--plugins")
        && !Files.isDirectory(folder)) {
      throw new InvalidRequestException("--plugins " + folder + ": no such folder");
    }
    if (mayUseTrainFeature()) {
      services().find(Container.class).ifPresent(container -> container.startIfInstalled("train"));
    }
    services().find(PluginsFolder.class).ifPresent(plugins -> plugins.load(folder));
  }

  /** A command that has no use for it starts sooner. */
  boolean mayUseTrainFeature() {
    return true;
  }

  final Services services() {
    return venula.services();
  }

  /** The service, or a failure that names the feature to install. */
  final <T> T service(Class<T> type) {
    return services().get(type);
  }

  /** For results. */
  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** For progress, warnings and errors. */
  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  final ProgressBar progressBar(String title) {
    return new ProgressBar(title, err(), ProgressBar.onTerminal(), System::nanoTime);
  }

  /** Prints maps, lists, strings, finite numbers, nulls or a Gson tree as the result. */
  final void printJson(Object value) {
    out().println(json(value));
  }

  static String json(Object value) {
    return new GsonBuilder()
        .setPrettyPrinting()
        .disableHtmlEscaping()
        .serializeNulls()
        .create()
        .toJson(value);
  }
}
