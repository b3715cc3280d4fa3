package dev.venula.metrics;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Histogram;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Prediction;
import dev.venula.api.metric.Region;
import dev.venula.api.metric.Score;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Pipelines;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Scores each image on a second thread, while the next is being predicted. */
@Component
public final class EvaluatorService implements Evaluator {
  private final Plugins plugins;
  private final Images images;
  private final Pipelines pipelines;

  @Activate
  public EvaluatorService(
      @Reference Plugins plugins, @Reference Images images, @Reference Pipelines pipelines) {
    this.plugins = plugins;
    this.images = images;
    this.pipelines = pipelines;
  }

  @Override
  public List<Score> score(Comparison comparison) {
    try (Leases<Metric> leases = plugins.leaseAll(Metric.class)) {
      List<Tallies> metrics = leases.all().stream().map(Tallies::new).toList();
      metrics.forEach(metric -> metric.add(comparison));
      return metrics.stream()
          .flatMap(metric -> Stream.of(Region.values()).map(metric::score))
          .toList();
    }
  }

  @Override
  public Evaluation evaluate(
      List<Sample> samples,
      Function<Sample, Prediction> predictor,
      BiConsumer<Sample, Comparison> observer) {
    if (samples.isEmpty()) {
      throw new InvalidRequestException("there are no labelled images to score");
    }
    ExecutorService scorer =
        Executors.newSingleThreadExecutor(work -> new Thread(work, "venula-scoring"));
    try (Leases<Metric> leases = plugins.leaseAll(Metric.class)) {
      List<Tallies> metrics = leases.all().stream().map(Tallies::new).toList();
      Map<Region, Optional<Histogram>> histograms = new EnumMap<>(Region.class);
      Future<?> scored = CompletableFuture.completedFuture(null);
      for (Sample sample : samples) {
        Prediction prediction = predictor.apply(sample);
        await(scored);
        scored =
            scorer.submit(
                () -> {
                  Comparison comparison = compare(sample, prediction);
                  metrics.forEach(metric -> metric.add(comparison));
                  for (Region region : Region.values()) {
                    histograms.merge(
                        region,
                        comparison.histogram(region),
                        (sum, more) -> sum.flatMap(bins -> more.map(bins::plus)));
                  }
                  observer.accept(sample, comparison);
                });
      }
      await(scored);
      return evaluation(samples, metrics, histograms);
    } finally {
      scorer.shutdownNow();
    }
  }

  private Comparison compare(Sample sample, Prediction prediction) {
    Mask label = images.readMask(sample.label());
    Optional<Mask> given = sample.field().map(images::readMask).or(prediction::field);
    try {
      return new Comparison(
          prediction,
          label,
          given.orElseGet(() -> pipelines.detectField(images.read(sample.photo())).mask()));
    } catch (VenulaException e) {
      throw new VenulaException(sample.name() + ": " + e.getMessage(), e);
    }
  }

  private static Evaluation evaluation(
      List<Sample> samples, List<Tallies> metrics, Map<Region, Optional<Histogram>> histograms) {
    Bootstrap bootstrap = new Bootstrap(samples);
    List<Evaluation.Result> results =
        metrics.stream()
            .flatMap(
                metric ->
                    Stream.of(Region.values())
                        .flatMap(region -> metric.result(region, bootstrap).stream()))
            .toList();
    Map<Region, Histogram> pooled = new EnumMap<>(Region.class);
    histograms.forEach(
        (region, bins) -> bins.ifPresent(histogram -> pooled.put(region, histogram)));
    return new Evaluation(
        samples,
        results,
        pooled,
        metrics.stream().flatMap(metric -> metric.problem().stream()).toList());
  }

  private static void await(Future<?> work) {
    try {
      work.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("scoring was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }
}
