package dev.venula.cli;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Serves the REST API and the web page, and watches the plug-ins folder.",
    footer = {
      "If the variable VENULA_TOKEN is set, every API call must send it as a bearer token.",
      "",
      "Examples:",
      "  venula serve --data ~/fundus-sets",
      "  VENULA_TOKEN=$(cat token.txt) venula serve --host 0.0.0.0"
    })
final class ServeCommand extends Subcommand {
  /** The characters that RFC 6750 allows, and too many to guess. */
  private static final Pattern TOKEN = Pattern.compile("[\\w.~+/=-]{16,}");

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, or 0 for any. Default: ${DEFAULT-VALUE}")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address to listen on. Any but loopback needs a token. Default: ${DEFAULT-VALUE}")
  private String host = "127.0.0.1";

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "A data set, or a folder of them, that requests may train on. Repeatable.")
  private List<Path> data = new ArrayList<>();

  @Option(
      names = "--prompt",
      arity = "0..1",
      paramLabel = "true|false",
      description =
          "Also open the prompt of 'venula shell'. Default: only in the foreground of a Unix terminal.")
  private @Nullable Boolean prompt;

  @Override
  void loadPlugins(Path folder) {
    service(PluginsFolder.class).watch(folder);
    System.setProperty("venula.web.models", folder.toAbsolutePath().toString());
  }

  @Override
  boolean run() {
    InetAddress address = address();
    System.setProperty("venula.web.token", token(address));
    System.setProperty(
        "venula.web.data",
        data.stream().map(ServeCommand::folder).collect(Collectors.joining("\n")));
    int free = freePort(address);
    System.setProperty("org.apache.felix.http.host", address.getHostAddress());
    System.setProperty("org.osgi.service.http.port", Integer.toString(free));
    Container container = service(Container.class);
    container.runUntilStopped(
        () -> {
          container.start("web");
          out().println("http://" + name(address) + ":" + free + "/");
          if (prompts(container)) {
            err().println("Serving. Type 'help' for commands; Ctrl-C or Ctrl-D stops.");
            container.prompt();
          } else {
            err().println("Serving. Ctrl-C stops.");
          }
        });
    return true;
  }

  /** Reading input would end a service at once, and suspend a job in the background. */
  private boolean prompts(Container container) {
    return prompt != null
        ? prompt
        : Boolean.getBoolean("venula.keyboard") && container.startIfInstalled("shell");
  }

  private static String name(InetAddress address) {
    if (address.isAnyLocalAddress()) {
      return "localhost";
    }
    String digits = address.getHostAddress();
    return address instanceof Inet6Address ? "[" + digits + "]" : digits;
  }

  private InetAddress address() {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new InvalidRequestException("--host " + host + ": no such address");
    }
  }

  private String token(InetAddress address) {
    String token = Objects.requireNonNullElse(System.getenv("VENULA_TOKEN"), "").strip();
    if (token.isEmpty() && !address.isLoopbackAddress()) {
      throw new InvalidRequestException(
          "--host " + host + " is not loopback, so it needs a token in VENULA_TOKEN");
    }
    if (!token.isEmpty() && !TOKEN.matcher(token).matches()) {
      throw new InvalidRequestException(
          "VENULA_TOKEN must be at least 16 letters, digits or any of -._~+/=");
    }
    return token;
  }

  /** Jetty would only log that it cannot listen, and go on without a port. */
  private int freePort(InetAddress address) {
    if (port < 0 || port > 65_535) {
      throw new InvalidRequestException("--port must be 0 to 65535, not " + port);
    }
    try (ServerSocket socket = new ServerSocket(port, 1, address)) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new VenulaException(
          "cannot listen on " + host + " port " + port + ": " + e.getMessage(), e);
    }
  }

  private static String folder(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new InvalidRequestException("--data " + folder + ": no such folder");
    }
    return folder.toAbsolutePath().normalize().toString();
  }
}
