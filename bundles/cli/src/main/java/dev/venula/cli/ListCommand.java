package dev.venula.cli;

import dev.venula.api.model.ModelInfo;
import dev.venula.api.model.Models;
import dev.venula.api.plugin.PluginInfo;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.segment.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "list",
    description = "Lists the models, engines and other plug-ins, and why any cannot be used.")
final class ListCommand extends Subcommand {
  @Option(names = "--json", description = "Print JSON instead of a table.")
  private boolean json;

  /** A model has no version. */
  private record Entry(
      String kind, String id, @Nullable Integer version, String origin, Optional<String> problem) {
    static Entry of(ModelInfo model) {
      return new Entry("model", model.id(), null, model.origin(), model.problem());
    }

    static Entry of(PluginInfo plugin) {
      return new Entry(
          plugin.kind(), plugin.id(), plugin.version(), plugin.bundle(), plugin.problem());
    }
  }

  @Override
  boolean run() {
    List<Entry> entries =
        Stream.concat(
                services().find(Models.class).stream()
                    .flatMap(models -> models.list().stream().map(Entry::of)),
                service(Plugins.class).list().stream().map(Entry::of))
            .toList();
    if (json) {
      printJson(entries.stream().map(this::fields).toList());
    } else {
      Table table = new Table().row("KIND", "ID", "FROM", "STATE");
      for (Entry entry : entries) {
        boolean plain = entry.version() == null || entry.version() == 1;
        table.row(
            entry.kind(),
            plain ? entry.id() : entry.id() + "@" + entry.version(),
            entry.origin(),
            state(entry) + entry.problem().map(reason -> ": " + reason).orElse(""));
      }
      table.print(out());
    }
    return true;
  }

  private Map<String, @Nullable Object> fields(Entry entry) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("kind", entry.kind());
    fields.put("id", entry.id());
    fields.put("version", entry.version());
    fields.put("origin", entry.origin());
    fields.put("state", state(entry));
    fields.put("reason", entry.problem().orElse(null));
    return fields;
  }

  private String state(Entry entry) {
    if (entry.problem().isPresent()) {
      return "unavailable";
    }
    Optional<String> active = services().find(Selection.class).map(Selection::model);
    return entry.version() == null && active.equals(Optional.of(entry.id())) ? "default" : "ready";
  }
}
