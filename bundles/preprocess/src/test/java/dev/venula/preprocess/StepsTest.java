package dev.venula.preprocess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StepsTest {
  private static final int SIDE = 128;
  private static final Mask FIELD =
      new Aperture(new Ellipse(64, 64, 60, 60), List.of()).mask(SIDE, SIDE);

  static Stream<Preprocessor> steps() {
    return Stream.of(
        new Green(), new Clahe(), new Gamma(), new Standardise(), new MaskField(), new Flatten());
  }

  @ParameterizedTest
  @MethodSource("steps")
  void aStepTreatsThreeChannelsAsItDoesOneAndLeavesItsInputAlone(Preprocessor step) {
    Random random = new Random(1);
    Raster colour = image(3, (x, y) -> random.nextInt(256));
    float[] before = colour.values().clone();

    Raster result = apply(step, colour);

    assertThat(result.channels()).isEqualTo(step.channels(3, step.defaults()));
    assertThat(Channels.extract(result, result.channels() / 2).values())
        .isEqualTo(apply(step, Channels.extract(colour, 1)).values());
    assertThat(colour.values()).isEqualTo(before);
  }

  @ParameterizedTest
  @MethodSource("steps")
  void aBlackImageOrAnEmptyFieldStaysFinite(Preprocessor step) {
    for (Mask field : List.of(FIELD, new Mask(SIDE, SIDE, new byte[SIDE * SIDE]))) {
      assertThat(inside(step.apply(image(1, (x, y) -> 0), field, step.defaults())).getSum())
          .isFinite();
    }
  }

  @Test
  void greenIsTheMiddleChannel() {
    assertThat(apply(new Green(), new Raster(1, 1, 3, new float[] {1, 2, 3})).values())
        .containsExactly(2);
  }

  @Test
  void aGammaAboveOneBrightens() {
    Raster image = new Raster(2, 1, 1, new float[] {0.25f, -1});

    assertThat(new Gamma().apply(image, Mask.full(2, 1), Settings.of("gamma", 2)).values())
        .containsExactly(new float[] {0.5f, 0}, within(1e-6f));
  }

  @Test
  void standardisingHeedsOnlyTheField() {
    Raster image = image(1, (x, y) -> !FIELD.contains(x, y) ? 255 : x < SIDE / 2 ? 10 : 30);

    DoubleSummaryStatistics result = inside(apply(new Standardise(), image));

    assertThat(result.getMin()).isCloseTo(-1, within(1e-4));
    assertThat(result.getMax()).isCloseTo(1, within(1e-4));
  }

  @Test
  void maskingClearsOnlyTheOutside() {
    assertThat(apply(new MaskField(), image(1, (x, y) -> 255)).values())
        .isEqualTo(image(1, (x, y) -> FIELD.contains(x, y) ? 255 : 0).values());
  }

  @Test
  void flatteningRemovesTheRimAndUnevenLightButKeepsAVessel() {
    Raster even = apply(new Flatten(), image(1, (x, y) -> FIELD.contains(x, y) ? 100 : 255));
    Raster lit = apply(new Flatten(), image(1, (x, y) -> (100 + x) * (y == 64 ? 1 : 2) / 2));

    assertThat(inside(even).getMin()).isCloseTo(0, within(1e-4));
    assertThat(inside(even).getMax()).isCloseTo(0, within(1e-4));
    assertThat(even.get(0, 0, 0)).isZero();
    assertThat(lit.get(35, 64, 0)).isLessThan(-0.3f).isCloseTo(lit.get(95, 64, 0), within(0.05f));
    assertThat(lit.get(64, 30, 0)).isCloseTo(0, within(0.01f));
  }

  @Test
  void claheRaisesLocalContrastWhateverTheExposure() {
    IntBinaryOperator ramp = (x, y) -> x / 3 + (y % 8 == 0 ? 0 : 2);
    Settings strong = Settings.of("clip", 8).with("tiles", 4);

    Raster dark = new Clahe().apply(image(1, ramp), FIELD, strong);
    Raster bright = new Clahe().apply(image(1, (x, y) -> 4 * ramp.applyAsInt(x, y)), FIELD, strong);

    assertThat(dark.values()).containsExactly(bright.values(), within(0.01f));
    assertThat(dark.get(64, 65, 0) - dark.get(64, 64, 0)).isGreaterThan(1.5f * 2 / 42);
  }

  @Test
  void aSettingOutOfRangeIsNamed() {
    Raster image = image(1, (x, y) -> x);

    assertThatThrownBy(
            () -> new Clahe().apply(image, FIELD, Settings.of("clip", 2).with("tiles", 0)))
        .hasMessage("setting tiles must be 1 to 64, not '0'");
  }

  private static Raster apply(Preprocessor step, Raster image) {
    return step.apply(image, FIELD, step.defaults());
  }

  private static Raster image(int channels, IntBinaryOperator level) {
    float[] values = new float[SIDE * SIDE * channels];
    for (int i = 0; i < values.length; i++) {
      values[i] = level.applyAsInt(i / channels % SIDE, i / channels / SIDE) / 255f;
    }
    return new Raster(SIDE, SIDE, channels, values);
  }

  private static DoubleSummaryStatistics inside(Raster image) {
    return IntStream.range(0, SIDE * SIDE)
        .filter(i -> FIELD.pixels()[i] != 0)
        .mapToDouble(i -> image.values()[i])
        .summaryStatistics();
  }
}
