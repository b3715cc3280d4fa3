package dev.venula.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Estimate;
import dev.venula.api.metric.Evaluation;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Prediction;
import dev.venula.api.metric.Region;
import dev.venula.api.metric.Score;
import dev.venula.testkit.InMemoryPlugins;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluatorTest {
  private static final int WIDTH = 120;
  private static final int HEIGHT = 90;
  private static final Mask FIELD =
      mask((x, y) -> (x - 60) * (x - 60) + (y - 45) * (y - 45) < 44 * 44);

  private final InMemoryPlugins plugins =
      new InMemoryPlugins()
          .add(Metric.class, "sensitivity", new Sensitivity())
          .add(Metric.class, "specificity", new Specificity())
          .add(Metric.class, "accuracy", new Accuracy())
          .add(Metric.class, "f1", new F1())
          .add(Metric.class, "iou", new Iou())
          .add(Metric.class, "mcc", new Mcc())
          .add(Metric.class, "roc-auc", new RocAuc())
          .add(Metric.class, "pr-auc", new PrAuc())
          .add(Metric.class, "cl-dice", new ClDice());

  /** It reads "field" as the field, and a number as the label of that image. */
  private final Images images =
      (Images)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Images.class},
              (proxy, method, file) ->
                  file[0].toString().equals("field")
                      ? FIELD
                      : label(Integer.parseInt(file[0].toString())));

  private final Evaluator evaluator = new EvaluatorService(plugins, images, null);

  /** The figures are scikit-learn 1.9.1's, with the skeletons of scikit-image 0.26.0's thin. */
  @ParameterizedTest
  @CsvSource({
    "sensitivity, 0.711758585, 0.720493247, 0.641125412, 0.648521505",
    "specificity, 0.839006260, 0.839947235, 0.826791235, 0.829438899",
    "accuracy, 0.818870410, 0.821111111, 0.792743839, 0.796203704",
    "f1, 0.554294976, 0.559507524, 0.531513648, 0.538993228",
    "iou, 0.383408072, 0.388414055, 0.361946604, 0.368919048",
    "mcc, 0.465370391, 0.472691519, 0.413320683, 0.422827553",
    "roc-auc, 0.879341359, 0.880914617, 0.824001932, 0.826724262",
    "pr-auc, 0.679257977, 0.671779806, 0.628096491, 0.634241490",
    "cl-dice, 0.499279405, 0.509139063, 0.500176160, 0.509950346",
  })
  void agreesWithScikitLearn(
      String metric, double firstField, double firstImage, double pooledField, double pooledImage) {
    Evaluation evaluation = evaluator.evaluate(samples("a", "b", "c"), EvaluatorTest::prediction);

    Evaluation.Result field = evaluation.result(metric, Region.FIELD).orElseThrow();
    Evaluation.Result image = evaluation.result(metric, Region.IMAGE).orElseThrow();
    assertThat(
            new double[] {
              field.images().get(0),
              image.images().get(0),
              field.pooled().value(),
              image.pooled().value()
            })
        .containsExactly(
            new double[] {firstField, firstImage, pooledField, pooledImage}, within(1e-8));
    assertThat(field.mean().value())
        .isCloseTo(field.images().stream().mapToDouble(score -> score).sum() / 3, within(1e-12));
    assertThat(plugins.openLeases()).isZero();
  }

  @Test
  void binnedAreasAgreeWithScikitLearnWhenProbabilitiesCrowdTheEnds() {
    int count = 200_000;
    float[] probability = new float[count];
    byte[] label = new byte[count];
    for (int i = 0; i < count; i++) {
      label[i] = i % 10 == 0 ? Mask.ON : 0;
      double spread = (i * 7919L % 10007) / 10007.0 + (i * 104729L % 9973) / 9973.0 - 1;
      probability[i] = (float) (1 / (1 + Math.exp(-14 * spread - (i % 10 == 0 ? 2 : -8))));
    }
    Mask vessels = new Mask(count, 1, label);
    Prediction prediction =
        new Prediction(
            vessels, Optional.of(new Raster(count, 1, 1, probability)), Optional.empty());

    Map<String, Double> scores = scores(new Comparison(prediction, vessels, Mask.full(count, 1)));

    assertThat(scores.get("roc-auc")).isCloseTo(0.8871346, within(1e-5));
    assertThat(scores.get("pr-auc")).isCloseTo(0.6185195, within(1e-4));
  }

  @Test
  void undefinedScoresAreNotNumbersRatherThanZero() {
    Mask nothing = mask((x, y) -> false);

    assertThat(scores(new Comparison(Prediction.of(nothing), nothing, FIELD)))
        .containsEntry("accuracy", 1.0)
        .containsEntry("f1", Double.NaN)
        .containsEntry("cl-dice", Double.NaN);
    assertThat(scores(new Comparison(Prediction.of(nothing), label(0), FIELD)))
        .containsEntry("f1", 0.0)
        .containsEntry("cl-dice", 0.0)
        .containsEntry("roc-auc", Double.NaN);
  }

  @Test
  void intervalsSpanTheSubjectsAndPairedOnesCancel() {
    Evaluation.Result f1 = f1(samples("a", "b"));

    // A quarter of the draws hold one subject twice, and another quarter the other.
    assertThat(List.of(f1.pooled().low(), f1.pooled().high()))
        .containsExactlyInAnyOrderElementsOf(f1.images());
    assertThat(f1.pooled().minus(f1(samples("a", "b")).pooled()).resampled()).containsOnly(0.0);
  }

  @Test
  void twoEyesOfOnePersonGiveNoInterval() {
    assertThat(f1(samples("a", "a")).pooled().low()).isNaN();
  }

  @Test
  void aScoreThatOneImageLeavesUndefinedHasNoInterval() {
    Evaluation evaluation =
        evaluator.evaluate(
            samples("a", "b", "c"),
            sample -> sample.name().equals("0") ? Prediction.of(label(0)) : prediction(sample));

    Estimate area = evaluation.result("roc-auc", Region.FIELD).orElseThrow().pooled();
    assertThat(List.of(area.value(), area.low(), area.high())).containsOnly(Double.NaN);
  }

  @Test
  void onlyAGreyPictureIsReadAsProbabilities() {
    Photo grey = Photo.ofRgb(2, 1, new byte[] {51, 51, 51, -1, -1, -1});
    Photo tinted = Photo.ofRgb(1, 1, new byte[] {51, 51, 52});

    assertThat(Prediction.probabilityOf(grey, "map").values()).containsExactly(0.2f, 1);
    assertThatThrownBy(() -> Prediction.probabilityOf(tinted, "map"))
        .hasMessage("map: is in colour, so it is not a probability map");
  }

  @Test
  void aFailingMetricIsReportedAndTheOthersGoOn() {
    plugins.add(
        Metric.class,
        "broken",
        new ConfusionMetric() {
          @Override
          double score(double hits, double misses, double falseAlarms, double rejections) {
            throw new VenulaException("it is broken");
          }
        });

    Evaluation evaluation = evaluator.evaluate(samples("a"), EvaluatorTest::prediction);

    assertThat(evaluation.problems()).containsExactly("it is broken");
    assertThat(evaluation.results()).hasSize(18);
  }

  @Test
  void aPredictionOfAnotherSizeIsRefusedByName() {
    assertThatThrownBy(
            () -> evaluator.evaluate(samples("a"), sample -> Prediction.of(Mask.full(3, 2))))
        .isInstanceOf(VenulaException.class)
        .hasMessage("0: the prediction is 3×2, but the label is 120×90");
  }

  @Test
  void theErrorMapShowsHitsGreenMissesBlueAndFalseAlarmsRed() {
    Mask predicted = new Mask(4, 1, new byte[] {Mask.ON, 0, Mask.ON, 0});
    Mask label = new Mask(4, 1, new byte[] {Mask.ON, Mask.ON, 0, 0});

    Photo map = new Comparison(Prediction.of(predicted), label, Mask.full(4, 1)).errorMap();

    assertThat(HexFormat.of().formatHex(map.rgb()))
        .isEqualTo("009e73" + "56b4e9" + "d55e00" + "000000");
  }

  private Evaluation.Result f1(List<Sample> samples) {
    return evaluator
        .evaluate(samples, EvaluatorTest::prediction)
        .result("f1", Region.FIELD)
        .orElseThrow();
  }

  private Map<String, Double> scores(Comparison comparison) {
    return evaluator.score(comparison).stream()
        .filter(score -> score.region() == Region.FIELD)
        .collect(Collectors.toMap(Score::metric, Score::value));
  }

  private static List<Sample> samples(String... subjects) {
    return IntStream.range(0, subjects.length)
        .mapToObj(
            i ->
                new Sample(
                    "" + i,
                    subjects[i],
                    Path.of("photo"),
                    Path.of("" + i),
                    Optional.empty(),
                    Optional.of(Path.of("field"))))
        .toList();
  }

  /** Two sets of slanting stripes. */
  private static Mask label(int image) {
    return mask((x, y) -> (x + 2 * y + 7 * image) % 37 < 4 + image || (3 * x - y + 300) % 53 < 3);
  }

  /** The same stripes a little aside, under noise, in 256 shades. */
  private static Prediction prediction(Sample sample) {
    int image = Integer.parseInt(sample.name());
    float[] probability = new float[WIDTH * HEIGHT];
    for (int i = 0; i < probability.length; i++) {
      int x = i % WIDTH;
      int y = i / WIDTH;
      boolean stripe = (x + 2 * y + 7 * image + 1) % 37 < 5 || (3 * x - y + 300) % 53 < 2;
      probability[i] =
          ((7 * x * x + 13 * y * y + 5 * x * y + image) % 150 + (stripe ? 100 : 0)) / 255f;
    }
    Raster map = new Raster(WIDTH, HEIGHT, 1, probability);
    return new Prediction(
        mask((x, y) -> map.get(x, y, 0) >= 0.5), Optional.of(map), Optional.empty());
  }

  private static Mask mask(BiFunction<Integer, Integer, Boolean> contains) {
    byte[] pixels = new byte[WIDTH * HEIGHT];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = contains.apply(i % WIDTH, i / WIDTH) ? Mask.ON : 0;
    }
    return new Mask(WIDTH, HEIGHT, pixels);
  }
}
