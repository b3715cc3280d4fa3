package dev.venula.cli;

import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a model's file says of where it came from. */
final class ModelCard {
  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.,=@/+-]+");

  private ModelCard() {}

  static void print(StoredModel stored, PrintWriter out) {
    Model model = stored.model();
    Provenance provenance = model.provenance();
    Table card =
        new Table()
            .row("Model", stored.id())
            .row("SHA-256", stored.sha256())
            .row("Architecture", provenance.architecture() + ", from " + provenance.bundle())
            .row("Classes", String.join(", ", model.classes()))
            .row("Working diameter", model.preprocessing().diameter() + " pixels")
            .row(
                "Preprocessing",
                model.preprocessing().steps().stream()
                    .map(Choice::toString)
                    .collect(Collectors.joining(", ")))
            .row(
                "Threshold",
                model.threshold() + (model.flips() ? ", of the mean of four flips" : ""));
    provenance.parent().ifPresent(parent -> card.row("Fine-tuned from", parent));
    for (Provenance.Source set : provenance.data()) {
      card.row(
          "Data",
          set.name()
              + ": "
              + (set.trainingImages() == 0
                  ? "through the model that it was fine-tuned from"
                  : "%d training and %d validation images"
                      .formatted(set.trainingImages(), set.validationImages())));
      card.row("", "SHA-256 " + set.sha256());
      if (!set.credit().isEmpty()) {
        card.row("", "Credit: " + set.credit());
      }
    }
    provenance
        .scores()
        .forEach((score, value) -> card.row("Validation", score + ": " + Figures.text(value)));
    String note = provenance.recipe().values().getOrDefault("note", "");
    note.lines().forEach(line -> card.row("Note", line));
    card.print(out);
    out.println();
    out.println("Made, in the folder that holds the data, by:");
    out.println(
        command(stored).stream()
            .map(line -> "  " + Table.printable(line))
            .collect(Collectors.joining(" \\" + System.lineSeparator() + "  ")));
  }

  /** Every setting is spelt out, so the command still holds when defaults and recipes change. */
  private static List<String> command(StoredModel stored) {
    Provenance provenance = stored.model().provenance();
    String data =
        provenance.data().stream()
            .filter(set -> set.trainingImages() > 0)
            .map(set -> quoted(set.name()))
            .collect(Collectors.joining(" "));
    Choice architecture = provenance.architecture();
    String start =
        provenance.parent().isPresent()
            ? "--from PARENT.onnx"
            : "--architecture "
                + quoted(
                    new Choice(architecture.id(), architecture.version(), Settings.NONE)
                        .toString());
    List<String> lines = new ArrayList<>();
    lines.add(
        "venula train %s %s --engine %s --out %s"
            .formatted(data, start, quoted(provenance.engine()), quoted(stored.id() + ".onnx")));
    provenance
        .recipe()
        .values()
        .forEach((key, value) -> lines.add("--set " + quoted(key + "=" + value)));
    return lines;
  }

  /** For a POSIX shell. A model file is only data, whoever wrote its text. */
  private static String quoted(String word) {
    return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
