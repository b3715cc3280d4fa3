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
import dev.venula.workers.Workers;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Predicts and scores several images at once. */
@Component
public final class EvaluatorService implements Evaluator {
  /** An 8-megapixel photo in hand takes about 100 MB. */
  private static final int MOST_AT_ONCE = 6;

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
      metrics.forEach(metric -> metric.add(0, comparison));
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
    try (Leases<Metric> leases = plugins.leaseAll(Metric.class);
        Workers workers = new Workers("venula-scoring", MOST_AT_ONCE)) {
      List<Tallies> metrics = leases.all().stream().map(Tallies::new).toList();
      Map<Region, Optional<Histogram>> histograms = new ConcurrentHashMap<>();
      workers.map(
          IntStream.range(0, samples.size()).boxed().toList(),
          image -> {
            Sample sample = samples.get(image);
            Comparison comparison = compare(sample, predictor.apply(sample));
            metrics.forEach(metric -> metric.add(image, comparison));
            for (Region region : Region.values()) {
              histograms.merge(
                  region,
                  comparison.histogram(region),
                  (sum, more) -> sum.flatMap(bins -> more.map(bins::plus)));
            }
            observer.accept(sample, comparison);
            return image;
          });
      Bootstrap bootstrap = new Bootstrap(samples);
      List<Evaluation.Result> results =
          workers.map(metrics, metric -> metric.results(bootstrap)).stream()
              .flatMap(List::stream)
              .toList();
      Map<Region, Histogram> pooled = new EnumMap<>(Region.class);
      histograms.forEach((region, bins) -> bins.ifPresent(sum -> pooled.put(region, sum)));
      return new Evaluation(
          samples,
          results,
          pooled,
          metrics.stream().flatMap(metric -> metric.problem().stream()).toList());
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
}
