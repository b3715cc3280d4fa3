package dev.venula.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Serves the REST API and the web page, and watches the plug-ins folder.")
final class ServeCommand extends Subcommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port to listen on. Default: ${DEFAULT-VALUE}")
  private int port = 8080;

  @Override
  void loadPlugins(Path folder) {
    service(Container.class).watch(folder);
  }

  @Override
  boolean run() {
    System.setProperty("org.apache.felix.http.host", "127.0.0.1");
    System.setProperty("org.osgi.service.http.port", Integer.toString(port));
    Container container = service(Container.class);
    container.runUntilStopped(() -> container.start("web"));
    return true;
  }
}
