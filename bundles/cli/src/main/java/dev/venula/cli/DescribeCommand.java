package dev.venula.cli;

import dev.venula.api.model.Model;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Architecture;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation;
import dev.venula.api.network.Window;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugins;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "describe",
    description =
        "Shows a model's card (data, scores, the command that made it) and layers, or an architecture's layers.",
    footer = {
      "Examples:",
      "  venula describe luvs-net",
      "  venula describe mine.onnx",
      "  venula describe 'luvs-net(groups=1)'"
    })
final class DescribeCommand extends Subcommand {
  private static final int RGB = 3;

  @Parameters(
      paramLabel = "ID|FILE",
      description =
          "A model, or else an architecture, with its settings in brackets; an architecture is"
              + " shown for colour input.")
  private String subject = "";

  @Override
  boolean run() {
    if (isArchitecture()) {
      try (Lease<Architecture> lease =
          service(Plugins.class).lease(Architecture.class, Choice.parse(subject))) {
        out().println("Architecture " + lease.pinned() + ", from " + lease.info().bundle());
        int classes = Model.VESSEL_CLASSES.size();
        printLayers(lease.call(plugin -> plugin.network(RGB, classes, lease.settings())));
      }
    } else {
      StoredModel stored = ModelOption.resolve(subject, services());
      ModelCard.print(stored, out());
      printLayers(stored.model().network());
    }
    return true;
  }

  private boolean isArchitecture() {
    String id = subject.replaceFirst("[@(].*", "");
    return service(Models.class).list().stream().noneMatch(model -> model.id().equals(subject))
        && service(Plugins.class).list(Architecture.class).stream()
            .anyMatch(architecture -> architecture.id().equals(id));
  }

  private void printLayers(Network network) {
    Table table = new Table().row("LAYER", "WINDOW", "INPUTS", "OUTPUT", "PARAMETERS");
    for (Node node : network.nodes()) {
      int parameters = network.trainableCount(node);
      table.row(
          network.name(node),
          window(node.operation()),
          node.inputs().stream().map(network::name).collect(Collectors.joining(", ")),
          network.shape(node).toString(),
          parameters == 0 ? "" : count(parameters));
    }
    out().println();
    table.row("total", "", "", "", count(network.trainableCount())).print(out());
  }

  private static String window(Operation operation) {
    if (operation instanceof Operation.Conv conv) {
      return window(conv.window()) + (conv.groups() > 1 ? ", " + conv.groups() + " groups" : "");
    } else if (operation instanceof Operation.UpConv upConv) {
      return window(upConv.window());
    } else if (operation instanceof Operation.MaxPool pool) {
      return window(pool.window());
    }
    return operation instanceof Operation.AveragePool pool ? window(pool.window()) : "";
  }

  private static String window(Window window) {
    return window.size()
        + "x"
        + window.size()
        + (window.stride() > 1 ? ", stride " + window.stride() : "")
        + (window.dilation() > 1 ? ", dilation " + window.dilation() : "");
  }

  private static String count(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
