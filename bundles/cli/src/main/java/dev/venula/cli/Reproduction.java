package dev.venula.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.venula.api.metric.Estimate;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Evaluation.Result;
import dev.venula.api.metric.Region;
import dev.venula.api.model.StoredModel;
import dev.venula.cli.Curves.OperatingPoint;
import dev.venula.cohort.Csv;
import dev.venula.files.AtomicFiles;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Our scores on a data set, beside the paper's and the second observer's.
 *
 * @param protocol such as "20/8"
 * @param models one, or one for each fold
 */
record Reproduction(
    String dataset,
    String protocol,
    List<StoredModel> models,
    Evaluation ours,
    Optional<Evaluation> observer) {
  private static final List<String> COLUMNS =
      List.of("sensitivity", "specificity", "accuracy", "f1", "roc-auc", "pr-auc");

  void print(PrintWriter out) {
    out.println(
        "%s on %s %s, against the first observer".formatted(architecture(), dataset, protocol));
    Table table = new Table().row("", "SE", "SP", "ACC", "F1 [95%]", "ROC AUC", "PR AUC");
    for (Published paper : papers()) {
      table.row(
          Stream.concat(
                  Stream.of(paper.architecture() + " paper"),
                  DoubleStream.of(
                          paper.sensitivity(), paper.specificity(), paper.accuracy(), paper.f1())
                      .mapToObj(Figures::text))
              .toList());
    }
    table.row(row("Ours, whole image", ours, Region.IMAGE, Result::pooled));
    table.row(row("Ours, whole image, mean of images", ours, Region.IMAGE, Result::mean));
    table.row(row("Ours, inside the field", ours, Region.FIELD, Result::pooled));
    observer.ifPresent(
        second ->
            table.row(row("Second observer, whole image", second, Region.IMAGE, Result::pooled)));
    table.print(out);
    if (papers().isEmpty()) {
      out.println("Neither paper reports " + dataset + ".");
    }
    double vesselShare = curves().vesselShare();
    for (Published paper : papers()) {
      out.println(
          String.format(
              Locale.ROOT,
              "Vessels cover %.2f%% of these images, where the Se and Sp of the %s paper would give F1 %s.",
              100 * vesselShare,
              paper.architecture(),
              Figures.text(paper.f1At(vesselShare))));
    }
  }

  /** Writes the table, every image's scores and the two plots. */
  void write(Path folder) {
    StringWriter table = new StringWriter();
    print(new PrintWriter(table));
    write(folder.resolve("table.txt"), table.toString());
    AtomicFiles.write(folder.resolve("scores.csv"), csv());
    write(folder.resolve("scores.json"), Subcommand.json(json()));
    write(folder.resolve("roc.svg"), curves().roc(marks()));
    write(folder.resolve("pr.svg"), curves().precisionRecall(marks()));
  }

  private JsonObject json() {
    JsonObject json = new JsonObject();
    json.addProperty("dataset", dataset);
    json.addProperty("protocol", protocol);
    json.addProperty("architecture", architecture());
    JsonArray hashes = new JsonArray();
    models.forEach(model -> hashes.add(model.sha256()));
    json.add("models", hashes);
    json.asMap().putAll(ScoreViews.json(ours).asMap());
    observer.ifPresent(second -> json.add("secondObserver", ScoreViews.json(second)));
    return json;
  }

  private static void write(Path file, String text) {
    AtomicFiles.write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  private String architecture() {
    return models.get(0).model().provenance().architecture().id();
  }

  private List<Published> papers() {
    return Published.of(architecture(), dataset);
  }

  private static List<String> row(
      String name, Evaluation evaluation, Region region, Function<Result, Estimate> kind) {
    Stream<String> cells =
        COLUMNS.stream()
            .map(
                metric ->
                    evaluation
                        .result(metric, region)
                        .map(kind)
                        .map(
                            score ->
                                metric.equals("f1")
                                    ? Figures.text(score)
                                    : Figures.text(score.value()))
                        .orElse("-"));
    return Stream.concat(Stream.of(name), cells).toList();
  }

  private byte[] csv() {
    Stream<String> names =
        ours.results().stream()
            .map(result -> result.metric() + "_" + Figures.name(result.region()));
    return Csv.of(
        Stream.concat(Stream.of("image"), names).toList(),
        IntStream.range(0, ours.samples().size()).mapToObj(this::csvRow).toList());
  }

  private List<String> csvRow(int image) {
    Stream<String> scores =
        ours.results().stream()
            .map(result -> result.images().get(image))
            .map(score -> score.isNaN() ? "" : String.format(Locale.ROOT, "%.6f", score));
    return Stream.concat(Stream.of(ours.samples().get(image).name()), scores).toList();
  }

  private Curves curves() {
    return new Curves(Objects.requireNonNull(ours.histograms().get(Region.IMAGE)));
  }

  private Map<String, OperatingPoint> marks() {
    Map<String, OperatingPoint> marks = new LinkedHashMap<>();
    marks.put("Ours, at the model's threshold", operatingPoint(ours));
    for (Published paper : papers()) {
      marks.put(
          paper.architecture() + " paper",
          new OperatingPoint(paper.sensitivity(), 1 - paper.specificity()));
    }
    observer.ifPresent(second -> marks.put("Second observer", operatingPoint(second)));
    return marks;
  }

  private static OperatingPoint operatingPoint(Evaluation evaluation) {
    return new OperatingPoint(
        pooled(evaluation, "sensitivity"), 1 - pooled(evaluation, "specificity"));
  }

  private static double pooled(Evaluation evaluation, String metric) {
    return evaluation
        .result(metric, Region.IMAGE)
        .map(result -> result.pooled().value())
        .orElse(Double.NaN);
  }
}
