package dev.venula.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.venula.api.data.Sample;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Evaluation.Result;
import dev.venula.api.metric.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An evaluation as tables and as JSON. */
final class ScoreViews {
  private ScoreViews() {}

  /** A row for each metric. */
  static Table summary(Evaluation evaluation) {
    Table table =
        new Table()
            .row("", "INSIDE THE FIELD", "", "WHOLE IMAGE", "")
            .row("METRIC", "POOLED [95%]", "MEAN", "POOLED [95%]", "MEAN");
    for (String metric : metrics(evaluation)) {
      List<String> row = new ArrayList<>(List.of(metric));
      for (Region region : Region.values()) {
        Optional<Result> result = evaluation.result(metric, region);
        row.add(result.map(found -> Figures.text(found.pooled())).orElse("-"));
        row.add(result.map(found -> Figures.text(found.mean().value())).orElse("-"));
      }
      table.row(row);
    }
    return table;
  }

  /** A row for each image. */
  static Table images(Evaluation evaluation, Region region) {
    List<Result> results =
        evaluation.results().stream().filter(result -> result.region() == region).toList();
    Table table =
        new Table()
            .row(
                Stream.concat(
                        Stream.of("IMAGE"),
                        results.stream().map(result -> result.metric().toUpperCase(Locale.ROOT)))
                    .toList());
    for (int i = 0; i < evaluation.samples().size(); i++) {
      int image = i;
      table.row(
          Stream.concat(
                  Stream.of(evaluation.samples().get(image).name()),
                  results.stream().map(result -> Figures.text(result.images().get(image))))
              .toList());
    }
    return table;
  }

  /** The first's scores less the second's, on the same samples and draws. */
  static Evaluation difference(Evaluation first, Evaluation second) {
    List<Result> results =
        first.results().stream()
            .flatMap(
                own ->
                    second
                        .result(own.metric(), own.region())
                        .map(other -> difference(own, other))
                        .stream())
            .toList();
    return new Evaluation(first.samples(), results, Map.of(), List.of());
  }

  /** Holds {@code pooled}, {@code mean} and {@code images}, each by region and then by metric. */
  static JsonObject json(Evaluation evaluation) {
    JsonObject json = new JsonObject();
    JsonArray images = new JsonArray();
    for (Sample sample : evaluation.samples()) {
      JsonObject image = new JsonObject();
      image.addProperty("name", sample.name());
      images.add(image);
    }
    for (Result result : evaluation.results()) {
      String region = Figures.name(result.region());
      child(child(json, "pooled"), region).add(result.metric(), Figures.json(result.pooled()));
      child(child(json, "mean"), region).add(result.metric(), Figures.json(result.mean()));
      for (int i = 0; i < images.size(); i++) {
        child(images.get(i).getAsJsonObject(), region)
            .addProperty(result.metric(), Figures.json(result.images().get(i)));
      }
    }
    json.add("images", images);
    return json;
  }

  private static Result difference(Result own, Result other) {
    List<Double> images =
        IntStream.range(0, own.images().size())
            .mapToObj(i -> own.images().get(i) - other.images().get(i))
            .toList();
    return new Result(
        own.metric(),
        own.region(),
        images,
        own.pooled().minus(other.pooled()),
        own.mean().minus(other.mean()));
  }

  private static List<String> metrics(Evaluation evaluation) {
    return evaluation.results().stream().map(Result::metric).distinct().toList();
  }

  private static JsonObject child(JsonObject parent, String name) {
    return parent.asMap().computeIfAbsent(name, unused -> new JsonObject()).getAsJsonObject();
  }
}
