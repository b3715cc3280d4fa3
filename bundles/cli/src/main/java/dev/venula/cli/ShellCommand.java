package dev.venula.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;

@Command(
    name = "shell",
    description = "Opens a Gogo shell on a running container, which watches the plug-ins folder.",
    footer = {
      "At the prompt:",
      "  list                            what is installed",
      "  model g-net-light               switch the active model",
      "  segment photos --out results    any command, as on the command line",
      "  help                            every command; Ctrl-D leaves"
    })
final class ShellCommand extends Subcommand {
  @Override
  void loadPlugins(Path folder) {
    service(PluginsFolder.class).watch(folder);
    err()
        .println(
            "Watching " + folder + " for plug-ins. Type 'help' for commands, Ctrl-D to leave.");
  }

  @Override
  boolean run() {
    Container container = service(Container.class);
    container.runUntilStopped(container::prompt);
    return true;
  }
}
