package dev.venula.cli;

import dev.venula.api.data.Sample;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Prediction;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmenter;
import dev.venula.files.Sha256;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Something to be scored: a model, or another tool's predictions.
 *
 * @param model empty for predictions
 */
record Contender(String name, Optional<StoredModel> model, Function<Sample, Prediction> predictor) {
  static Contender of(StoredModel model, Optional<String> engine, Services services) {
    Segmenter segmenter = services.get(Segmenter.class);
    SegmentOptions options = new SegmentOptions(Optional.of(model), engine);
    return new Contender(
        model.id(),
        Optional.of(model),
        sample -> Prediction.of(segmenter.segment(sample.photo(), options)));
  }

  /** The names of those samples whose photos the model was trained or validated on. */
  List<String> seen(List<Sample> samples) {
    List<Provenance.Source> data =
        model.map(stored -> stored.model().provenance().data()).orElse(List.of());
    return data.isEmpty()
        ? List.of()
        : samples.stream()
            .filter(
                sample -> {
                  String hash = Sha256.of(sample.photo());
                  return data.stream().anyMatch(set -> set.includes(hash));
                })
            .map(Sample::name)
            .toList();
  }

  /** Scores the samples, showing progress, and closes the bar. */
  Evaluation score(
      List<Sample> samples,
      Evaluator evaluator,
      ProgressBar bar,
      BiConsumer<Sample, Comparison> observer) {
    AtomicInteger done = new AtomicInteger();
    try (bar) {
      bar.update(0, samples.size(), name);
      Evaluation evaluation =
          evaluator.evaluate(
              samples,
              predictor,
              observer.andThen(
                  (sample, comparison) ->
                      bar.update(done.incrementAndGet(), samples.size(), name)));
      evaluation.problems().forEach(problem -> bar.println("venula: " + problem));
      return evaluation;
    }
  }
}
