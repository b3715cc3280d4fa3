package dev.venula.preprocess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Choice;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.FieldDetector;
import dev.venula.api.preprocess.Pipeline;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.api.preprocess.ScaledPhoto;
import dev.venula.synthetic.SyntheticFundus;
import dev.venula.testkit.InMemoryPlugins;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest {
  private final InMemoryPlugins plugins =
      new InMemoryPlugins()
          .add(FieldDetector.class, "rim", new RimDetector())
          .add(Preprocessor.class, "green", new Green())
          .add(Preprocessor.class, "clahe", new Clahe())
          .add(
              Preprocessor.class,
              "shrinking",
              (image, field, settings) -> new Raster(1, 1, 3, new float[3]));
  private final Pipelines pipelines = new PhotoPipelines(plugins);

  @Test
  void stepsArePinnedCountedAndReleased() {
    try (Pipeline pipeline = open(64, "green, clahe(clip=3)")) {
      assertThat(pipeline.pinned().steps()).hasToString("[green@1, clahe@1(clip=3, tiles=8)]");
      assertThat(pipeline.channels()).isOne();
    }
    assertThat(plugins.openLeases()).isZero();
  }

  @Test
  void aStepThatReturnsTheWrongSizeIsNamed() {
    try (Pipeline pipeline = open(64, "shrinking")) {
      assertThatThrownBy(() -> pipeline.apply(new Raster(2, 2, 3, new float[12]), Mask.full(2, 2)))
          .hasMessage("shrinking of bundle test 1.0.0 returned an image of the wrong size");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 700})
  void vesselsComeBackToTheirOwnPixels(int diameter) {
    SyntheticFundus eye = SyntheticFundus.draw(520, 400, 3);
    ScaledPhoto scaled = scale(eye.photo(), pipelines.detectField(eye.photo()), diameter);

    float[] restored = scaled.restore(scaled.scale(eye.vessels())).values();

    byte[] vessels = new byte[restored.length];
    for (int i = 0; i < vessels.length; i++) {
      vessels[i] = restored[i] >= 0.5 ? Mask.ON : 0;
    }
    assertThat(scaled.image().width()).isCloseTo(diameter, within(3));
    assertThat(Overlap.of(new Mask(520, 400, vessels), eye.vessels())).isGreaterThan(0.8);
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 150, 300})
  void aSquashedFieldTurnsRoundWithNoTraceOfItsSurround(int diameter) {
    Mask oval = new Aperture(new Ellipse(100, 110, 60, 100), List.of()).mask(200, 220);
    byte[] rgb = new byte[200 * 220 * 3];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = oval.pixels()[i / 3] == 0 ? (byte) 255 : 51;
    }

    ScaledPhoto scaled =
        scale(Photo.ofRgb(200, 220, rgb), new Field(oval, 120, 200, 1, List.of()), diameter);

    assertThat(List.of(scaled.image().width(), scaled.image().height())).containsOnly(diameter);
    float[] values = scaled.image().values();
    double worst =
        IntStream.range(0, values.length)
            .mapToDouble(i -> Math.abs(values[i] - (scaled.field().pixels()[i / 3] == 0 ? 0 : 0.2)))
            .max()
            .orElseThrow();
    assertThat(worst).isLessThan(0.06);
    float[] ones = new float[diameter * diameter];
    Arrays.fill(ones, 1);
    float[] restored = scaled.restore(new Raster(diameter, diameter, 1, ones)).values();
    assertThat(
            IntStream.range(0, restored.length)
                .allMatch(i -> Math.round(restored[i]) == (oval.pixels()[i] & 1)))
        .isTrue();
  }

  @Test
  void shrinkingAveragesFineStripesAway() {
    byte[] stripes = new byte[330 * 330 * 3];
    for (int i = 0; i < stripes.length; i++) {
      stripes[i] = (byte) (i / 3 % 2 * 255);
    }

    Raster image =
        scale(
                Photo.ofRgb(330, 330, stripes),
                new Field(Mask.full(330, 330), 330, 330, 1, List.of()),
                32)
            .image();

    for (float value : image.values()) {
      assertThat(value).isCloseTo(0.5f, within(0.04f));
    }
  }

  private ScaledPhoto scale(Photo photo, Field field, int diameter) {
    try (Pipeline pipeline = open(diameter, "")) {
      return pipeline.scale(photo, field);
    }
  }

  private Pipeline open(int diameter, String steps) {
    return pipelines.open(new Preprocessing(diameter, Choice.parseAll(steps)));
  }
}
