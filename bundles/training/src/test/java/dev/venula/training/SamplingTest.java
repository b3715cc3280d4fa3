package dev.venula.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.data.Dataset;
import dev.venula.api.data.Sample;
import dev.venula.api.engine.Batch;
import dev.venula.api.engine.Tensor;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Augmentation;
import dev.venula.testkit.InMemoryPlugins;
import dev.venula.training.augment.Brightness;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SamplingTest {
  private static final int SIDE = 200;
  private static final int PATCH = 32;

  private final Batch batch =
      new Batch(Tensor.zeros(1, PATCH, PATCH, 3), Tensor.zeros(1, PATCH, PATCH, 2));
  private final Example example = example();

  @Test
  void labelsStayOnTheirVesselsThroughAnyWarp() {
    forEachPixel(
        Settings.of("elastic", 0.3),
        List.of(),
        (pixel, target) ->
            assertThat(target[1]).isCloseTo(pixel[2] * (target[0] + target[1]), within(1e-4f)));
  }

  @Test
  void patchesReachEveryPartOfTheFieldAndScoreNothingElse() {
    boolean[] scored = new boolean[SIDE * SIDE];

    forEachPixel(
        Settings.NONE,
        List.of(),
        (pixel, target) ->
            scored[Math.round(pixel[1]) * SIDE + Math.round(pixel[0])] |=
                target[0] + target[1] > 0);

    assertThat(IntStream.range(0, scored.length).filter(i -> scored[i] && radius(i) >= 98))
        .isEmpty();
    assertThat(IntStream.range(0, scored.length).filter(i -> !scored[i] && radius(i) < 98).count())
        .isLessThan(100);
  }

  @Test
  void unwarpedPatchesAreNotInterpolated() {
    forEachPixel(
        Settings.of("warp", 0),
        List.of(),
        (pixel, target) -> assertThat(pixel[0] % 1 + pixel[1] % 1).isZero());
  }

  @Test
  void augmentationChangesTheFieldAndLeavesTheSurround() {
    forEachPixel(
        Settings.of("warp", 0),
        List.of(Choice.of("brightness")),
        (pixel, target) -> assertThat(pixel[2] % 1 != 0).isEqualTo(target[0] + target[1] > 0));
  }

  @Test
  void classWeightsAreTheMedianFrequencyOverEachClasssOwn() {
    Raster label = new Raster(5, 1, 1, new float[] {1, 0, 0, 0, 1});
    Mask field = new Mask(5, 1, new byte[] {Mask.ON, Mask.ON, Mask.ON, Mask.ON, 0});

    assertThat(Example.balance(List.of(new Example(label, field, List.of(label)))))
        .containsExactly(2 / 3f, 2f);
  }

  @Test
  void validationTakesWholeSubjectsFromTheTrainingImagesAlone() {
    List<Sample> eyes =
        IntStream.range(0, 28)
            .mapToObj(
                i ->
                    new Sample(
                        "eye" + i,
                        "child" + i / 2,
                        Path.of(""),
                        Path.of(""),
                        Optional.empty(),
                        Optional.empty()))
            .toList();
    List<Dataset> set =
        List.of(new Dataset("pairs", "", eyes.subList(0, 20), eyes.subList(20, 28)));

    Portion usual =
        Portion.of(set, Recipe.of(Recipe.DEFAULTS.with("validation", 0.3)).data()).get(0);
    Portion fold =
        Portion.of(
                set,
                Recipe.of(Recipe.DEFAULTS.with("split", "all").with("hold-out", "eye0")).data())
            .get(0);

    assertThat(usual.samples()).containsExactlyInAnyOrderElementsOf(eyes.subList(0, 20));
    assertThat(usual.validation())
        .hasSize(6)
        .extracting(Sample::subject)
        .doesNotContainAnyElementsOf(usual.training().stream().map(Sample::subject).toList());
    assertThat(fold.samples()).containsExactlyInAnyOrderElementsOf(eyes.subList(2, 28));
  }

  @Test
  void oneCycleClimbsForATenthAndThenFallsToNothing() {
    assertThat(
            IntStream.of(0, 49, 100, 549, 999)
                .mapToDouble(step -> Schedule.ONE_CYCLE.share(step, 1000))
                .toArray())
        .containsExactly(new double[] {0, 0.5, 1, 0.5, 0}, within(0.006));
  }

  private void forEachPixel(
      Settings settings, List<Choice> augmentation, BiConsumer<float[], float[]> check) {
    Patch patch = new Patch(batch, 0, Recipe.of(Recipe.DEFAULTS.with(settings)).sampling());
    try (Augmenter augmenter =
        new Augmenter(
            new InMemoryPlugins().add(Augmentation.class, "brightness", new Brightness()),
            augmentation)) {
      for (int step = 0; step < 600; step++) {
        patch.fill(example, augmenter, Chance.PATCH.of(1, step, 0));
        for (int i = 0; i < PATCH * PATCH; i++) {
          check.accept(
              Arrays.copyOfRange(batch.photos().values(), 3 * i, 3 * i + 3),
              Arrays.copyOfRange(batch.targets().values(), 2 * i, 2 * i + 2));
        }
      }
    }
  }

  /** Its three channels are a pixel's x, its y and its label. */
  private static Example example() {
    float[] label = new float[SIDE * SIDE];
    byte[] field = new byte[label.length];
    float[] image = new float[3 * label.length];
    for (int i = 0; i < label.length; i++) {
      int row = i / SIDE;
      label[i] = i % 23 < 3 && radius(i) < 98 ? 1 : 0;
      field[i] = radius(i) < 98 ? Mask.ON : 0;
      image[3 * i] = i % SIDE;
      image[3 * i + 1] = row;
      image[3 * i + 2] = label[i];
    }
    return new Example(
        new Raster(SIDE, SIDE, 1, label),
        new Mask(SIDE, SIDE, field),
        List.of(new Raster(SIDE, SIDE, 3, image)));
  }

  private static double radius(int pixel) {
    int row = pixel / SIDE;
    return Math.hypot(pixel % SIDE - 100, row - 100);
  }
}
