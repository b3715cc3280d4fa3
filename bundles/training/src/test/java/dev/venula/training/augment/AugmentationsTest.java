package dev.venula.training.augment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.train.Augmentation;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AugmentationsTest {
  private static final int SIDE = 201;

  static Stream<Augmentation> all() {
    return Stream.of(
        new Brightness(),
        new Contrast(),
        new Gamma(),
        new Noise(),
        new Blur(),
        new ColourCast(),
        new UnevenLight(),
        new Lesions(),
        new Jpeg());
  }

  @ParameterizedTest
  @MethodSource("all")
  void changesAPhotoMildlyAndAsItsSeedDecides(Augmentation augmentation) {
    float[] before = stripes().values();
    float[] after = applied(augmentation, stripes(), 1, 5);

    assertThat(Arrays.equals(after, applied(augmentation, stripes(), 1, 5))).isTrue();
    assertThat(Arrays.equals(after, applied(augmentation, stripes(), 1, 6))).isFalse();
    assertThat(Arrays.equals(before, applied(augmentation, stripes(), 0, 5))).isTrue();
    assertThat(
            IntStream.range(0, after.length)
                .mapToDouble(i -> Math.abs(after[i] - before[i]))
                .average()
                .orElseThrow())
        .isStrictlyBetween(0.0, 0.25);
  }

  @Test
  void blurSpreadsAPointEvenlyWithoutMovingIt() {
    Raster point = new Raster(SIDE, SIDE, 1, new float[SIDE * SIDE]);
    point.values()[SIDE * SIDE / 2] = 1;
    double sigma = 3 * new SplittableRandom(1).nextDouble();

    new Blur().change(point, Mask.full(SIDE, SIDE), new SplittableRandom(1), 3);

    double[] moments = new double[4];
    for (int i = 0; i < SIDE * SIDE; i++) {
      int x = i % SIDE - SIDE / 2;
      int y = i / SIDE - SIDE / 2;
      moments[0] += point.values()[i];
      moments[1] += point.values()[i] * (x + 2 * y);
      moments[2] += point.values()[i] * x * x;
      moments[3] += point.values()[i] * y * y;
    }
    assertThat(moments)
        .containsExactly(new double[] {1, 0, sigma * sigma, sigma * sigma}, within(1e-4));
  }

  @Test
  void gammaLeavesAFlatPatchAsItIs() {
    assertThat(applied(new Gamma(), new Raster(2, 1, 1, new float[] {-3, -3}), 1, 0))
        .containsExactly(-3, -3);
  }

  private static float[] applied(
      Augmentation augmentation, Raster image, double chance, long seed) {
    augmentation.apply(
        image,
        Mask.full(image.width(), image.height()),
        new SplittableRandom(seed),
        augmentation.defaults().with("chance", chance));
    return image.values();
  }

  private static Raster stripes() {
    float[] values = new float[SIDE * SIDE * 3];
    for (int i = 0; i < values.length; i++) {
      values[i] = 0.6f - 0.2f * (i % 3) + 0.01f * (i / 3 % 17);
    }
    return new Raster(SIDE, SIDE, 3, values);
  }
}
