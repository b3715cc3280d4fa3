package dev.venula.training;

import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Weights;
import dev.venula.api.segment.SegmentOptions;
import dev.venula.api.segment.Segmentation;
import dev.venula.workers.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Scores candidates as they will be used: through the segmenter, at each photo's own size. */
final class Validation {
  /** The key in a model's scores of its F1: the mean over the data sets of each one's pooled F1. */
  static final String F1 = "f1";

  /** Thresholds are tried at every multiple of 1 ÷ LEVELS. */
  static final int LEVELS = 1000;

  private final Services services;
  private final Workers workers;
  private final Recipe.Judging recipe;
  private final String engine;
  private final List<Case> cases = new ArrayList<>();

  private record Case(String dataset, Photo photo, Mask label) {}

  /** Labelled pixels by data set, then by class, then by level of probability. */
  record Counts(Map<String, long[][]> sets) {
    double f1(double threshold) {
      return sets.keySet().stream().mapToDouble(set -> f1(set, threshold)).average().orElseThrow();
    }

    double f1(String set, double threshold) {
      long[][] counts = Objects.requireNonNull(sets.get(set));
      int level = (int) Math.round(threshold * LEVELS);
      long hits = Arrays.stream(counts[1]).skip(level).sum();
      long falseAlarms = Arrays.stream(counts[0]).skip(level).sum();
      return 2.0 * hits / Math.max(1, hits + falseAlarms + Arrays.stream(counts[1]).sum());
    }
  }

  Validation(Services services, Plan plan, String engine, Workers workers) {
    this.services = services;
    recipe = plan.recipe().judging();
    this.engine = engine;
    this.workers = workers;
    Images images = services.images();
    for (Portion portion : plan.portions()) {
      cases.addAll(
          workers.map(
              portion.validation(),
              sample ->
                  new Case(
                      portion.dataset().name(),
                      images.read(sample.photo()),
                      images.readMask(sample.label()))));
    }
  }

  /** The model with these weights, its threshold and its scores. Flips wait until the end. */
  Model judge(Model template, Weights weights) {
    return judged(with(template, weights, template.flips()), count(with(template, weights, false)));
  }

  /** The model with the threshold and scores that these counts give. */
  Model judged(Model model, Counts counts) {
    double threshold =
        recipe
            .threshold()
            .orElseGet(
                () ->
                    thresholds().boxed().max(Comparator.comparingDouble(counts::f1)).orElseThrow());
    Map<String, Double> scores = new HashMap<>(Map.of(F1, counts.f1(threshold)));
    if (counts.sets().size() > 1) {
      counts.sets().keySet().forEach(set -> scores.put(F1 + " " + set, counts.f1(set, threshold)));
    }
    return scored(model, threshold, scores);
  }

  /** Adds to its scores how far measurements are off, if the measurer is installed. */
  Model measured(Model model) {
    Map<String, Double> scores = new HashMap<>(model.provenance().scores());
    services
        .measurer()
        .get()
        .ifPresent(
            measurer ->
                scores.putAll(
                    Bias.mean(segment(model, (ours, label) -> Bias.of(measurer, ours, label)))));
    return scored(model, model.threshold(), scores);
  }

  private Model scored(Model model, double threshold, Map<String, Double> scores) {
    Provenance old = model.provenance();
    return new Model(
        model.weights(),
        model.preprocessing(),
        model.classes(),
        threshold,
        model.flips(),
        new Provenance(
            old.architecture(),
            old.bundle(),
            old.recipe(),
            engine,
            old.data(),
            scores,
            old.parent()));
  }

  /** Those worth choosing from: a finer choice would only fit the few validation images. */
  static DoubleStream thresholds() {
    return IntStream.range(1, 20).mapToDouble(twentieths -> twentieths / 20.0);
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

  Counts count(Model model) {
    List<long[][]> images = segment(model, (ours, label) -> count(ours.probability(), label));
    Map<String, long[][]> sets = new TreeMap<>();
    for (int i = 0; i < cases.size(); i++) {
      sets.merge(cases.get(i).dataset(), images.get(i), Validation::add);
    }
    return new Counts(sets);
  }

  private static long[][] count(Raster probability, Mask label) {
    long[][] counts = new long[2][LEVELS + 1];
    float[] values = probability.values();
    byte[] labelled = label.pixels();
    for (int i = 0; i < values.length; i++) {
      counts[labelled[i] & 1][(int) (values[i] * LEVELS)]++;
    }
    return counts;
  }

  private <R> List<R> segment(Model model, BiFunction<Segmentation, Mask, R> compare) {
    // A candidate has no file, and so no hash.
    SegmentOptions options =
        SegmentOptions.DEFAULTS
            .withModel(new StoredModel("candidate", "", model))
            .withEngine(engine);
    return workers.map(
        cases,
        one -> compare.apply(services.segmenter().segment(one.photo(), options), one.label()));
  }

  private static long[][] add(long[][] sum, long[][] more) {
    for (int c = 0; c < sum.length; c++) {
      for (int level = 0; level <= LEVELS; level++) {
        sum[c][level] += more[c][level];
      }
    }
    return sum;
  }
}
