package dev.venula.shell;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The command line's commands, with the same options, on the running container. */
@Component(service = CommandLineCommands.class)
@GogoCommand(
    scope = "venula",
    function = {"list", "describe", "segment", "measure", "evaluate", "train"})
public final class CommandLineCommands {
  private final ToIntFunction<String[]> commandLine;

  @Activate
  public CommandLineCommands(
      @Reference(target = "(venula.command=venula)") ToIntFunction<String[]> commandLine) {
    this.commandLine = commandLine;
  }

  @Descriptor("list the models, engines and other plug-ins")
  public void list(String... arguments) {
    run(arguments, "list");
  }

  @Descriptor("show the layers, shapes and parameters of a model or an architecture")
  public void describe(String... arguments) {
    run(arguments, "describe");
  }

  @Descriptor("find the vessels in photos; see segment --help")
  public void segment(String... arguments) {
    run(arguments, "segment");
  }

  @Descriptor("measure the vessels in masks; see measure --help")
  public void measure(String... arguments) {
    run(arguments, "measure");
  }

  @Descriptor("score a model on a data set; see evaluate --help")
  public void evaluate(String... arguments) {
    run(arguments, "evaluate");
  }

  @Descriptor("start training in the background; see train --help")
  public void train(String... arguments) {
    run(arguments, "train", "--background");
  }

  /** A command that fails has said why, and a prompt has no use for its exit status. */
  private void run(String[] arguments, String... command) {
    int unused =
        commandLine.applyAsInt(
            Stream.concat(Arrays.stream(command), Arrays.stream(arguments)).toArray(String[]::new));
  }
}
