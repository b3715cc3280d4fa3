package dev.venula.training;

import dev.venula.api.data.Sample;
import dev.venula.api.image.Mask;
import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Weights;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.api.train.TrainingStatus.Threshold;
import dev.venula.workers.Workers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Scores candidates as they will be used: through the segmenter, at each photo's own size. Photos
 * are read anew each time, since at that size a large set's would fill the memory.
 */
final class Validation {
  /** The key in a model's scores of its F1: the mean over the data sets of each one's pooled F1. */
  static final String F1 = "f1";

  /** Those worth choosing from: a finer choice would only fit the few validation images. */
  private static final List<Double> THRESHOLDS =
      IntStream.range(1, 20).mapToObj(twentieths -> twentieths / 20.0).toList();

  private final Services services;
  private final Workers workers;
  private final Recipe.Judging recipe;
  private final String engine;
  private final List<Case> cases;

  private record Case(String dataset, Sample sample) {}

  /** A finished model, and how it does at other settings. */
  record Verdict(Model model, List<Threshold> thresholds) {}

  /** A model's counts, by data set. */
  private record Counts(Map<String, PixelCounts> sets) {
    double f1(double threshold) {
      return sets.values().stream().mapToDouble(set -> set.f1(threshold)).average().orElseThrow();
    }

    double bestThreshold() {
      return THRESHOLDS.stream().max(Comparator.comparingDouble(this::f1)).orElseThrow();
    }
  }

  Validation(Services services, Plan plan, String engine, Workers workers) {
    this.services = services;
    this.engine = engine;
    this.workers = workers;
    recipe = plan.recipe().judging();
    cases =
        plan.portions().stream()
            .flatMap(
                portion ->
                    portion.validation().stream()
                        .map(sample -> new Case(portion.dataset().name(), sample)))
            .toList();
  }

  /** The model with these weights, its threshold and its scores. Flips wait until the end. */
  Model judge(Model template, Weights weights) {
    Model candidate = with(template, weights, template.flips());
    return judged(candidate, count(candidate, false));
  }

  /** Judges the chosen model as it will be used, and at every other threshold. */
  Verdict conclude(Model model) {
    Counts plain = count(model, false);
    Counts flipped = count(model, true);
    return new Verdict(
        measured(judged(model, model.flips() ? flipped : plain)),
        THRESHOLDS.stream().map(at -> new Threshold(at, plain.f1(at), flipped.f1(at))).toList());
  }

  static Model with(Model model, Weights weights, boolean flips) {
    return new Model(
        weights,
        model.preprocessing(),
        model.classes(),
        model.threshold(),
        flips,
        model.provenance());
  }

  private Model judged(Model model, Counts counts) {
    double threshold = recipe.threshold().orElseGet(counts::bestThreshold);
    Map<String, Double> scores = new HashMap<>(Map.of(F1, counts.f1(threshold)));
    if (counts.sets().size() > 1) {
      counts.sets().forEach((name, set) -> scores.put(F1 + " " + name, set.f1(threshold)));
    }
    return scored(model, threshold, scores);
  }

  /** Adds to its scores how far measurements are off, if the measurer is installed. */
  private Model measured(Model model) {
    Map<String, Double> scores = new HashMap<>(model.provenance().scores());
    services
        .measurer()
        .get()
        .map(measurer -> segment(model, (ours, label) -> Bias.of(measurer, ours, label)))
        .map(Bias::mean)
        .ifPresent(scores::putAll);
    return scored(model, model.threshold(), scores);
  }

  private Model scored(Model model, double threshold, Map<String, Double> scores) {
    Provenance old = model.provenance();
    Provenance provenance =
        new Provenance(
            old.architecture(),
            old.bundle(),
            old.recipe(),
            engine,
            old.data(),
            scores,
            old.parent());
    return new Model(
        model.weights(),
        model.preprocessing(),
        model.classes(),
        threshold,
        model.flips(),
        provenance);
  }

  private Counts count(Model model, boolean flips) {
    List<PixelCounts> images =
        segment(
            with(model, model.weights(), flips),
            (ours, label) -> PixelCounts.of(ours.probability(), label));
    Map<String, PixelCounts> sets = new TreeMap<>();
    for (int i = 0; i < cases.size(); i++) {
      sets.merge(cases.get(i).dataset(), images.get(i), PixelCounts::plus);
    }
    return new Counts(sets);
  }

  private <R> List<R> segment(Model model, BiFunction<Segmentation, Mask, R> compare) {
    // A candidate has no file, and so no hash.
    SegmentOptions options =
        SegmentOptions.DEFAULTS
            .withModel(new StoredModel("candidate", "", model))
            .withEngine(engine);
    return workers.map(
        cases,
        one ->
            compare.apply(
                services.segmenter().segment(one.sample().photo(), options),
                services.images().readMask(one.sample().label())));
  }
}
