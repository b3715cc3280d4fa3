package dev.venula.synthetic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntheticFundusTest {
  @Test
  void theSeedDecidesTheEye() {
    SyntheticFundus first = SyntheticFundus.draw(128, 128, 1);

    assertThat(SyntheticFundus.draw(128, 128, 1).photo().rgb()).isEqualTo(first.photo().rgb());
    assertThat(SyntheticFundus.draw(128, 128, 2).vessels()).isNotEqualTo(first.vessels());
  }

  @ParameterizedTest
  @CsvSource({"64, 64, 1", "97, 131, 2", "320, 240, 3", "640, 640, 4"})
  void vesselsLieInTheFieldAtARealDensity(int width, int height, long seed) {
    SyntheticFundus fundus = SyntheticFundus.draw(width, height, seed);

    int outside = 0;
    for (int at = 0; at < width * height; at++) {
      outside += fundus.vessels().pixels()[at] & ~fundus.field().pixels()[at] & 1;
    }
    assertThat(outside).isZero();
    assertThat((double) fundus.vessels().area() / fundus.field().area()).isBetween(0.04, 0.2);
  }
}
