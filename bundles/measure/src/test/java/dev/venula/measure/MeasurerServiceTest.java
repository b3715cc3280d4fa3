package dev.venula.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.measure.Measurement;
import dev.venula.api.measure.Measurements;
import dev.venula.api.measure.Measurer;
import dev.venula.api.measure.VesselSegment;
import dev.venula.synthetic.SyntheticFundus;
import dev.venula.testkit.InMemoryPlugins;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MeasurerServiceTest {
  private final InMemoryPlugins plugins = Measured.plugins();
  private final Measurer measurer = new MeasurerService(plugins);
  private final SyntheticFundus fundus = SyntheticFundus.draw(300, 300, 2);

  @Test
  void aKnownScaleAddsMicrons() {
    Measured measured =
        new Measured(
            measurer.measure(fundus.vessels(), fundus.field(), OptionalDouble.of(8)).values());

    assertThat(measured.values().keySet()).containsExactlyElementsOf(measurer.columns());
    assertThat(measured.get("calibre_um")).isEqualTo(8 * measured.get("calibre_px"));
    assertThat(measured.get("curvature_per_um")).isEqualTo(measured.get("curvature_per_px") / 8);
    assertThat(Measured.of(fundus.vessels()).values().get("calibre_um")).isEmpty();
    assertThat(plugins.openLeases()).isZero();
  }

  @Test
  void onlyVesselsInsideTheFieldCount() {
    Measurements measured =
        measurer.measure(Mask.full(300, 300), fundus.field(), OptionalDouble.empty());

    assertThat(measured.values().get("density")).hasValue(1);
  }

  @Test
  void whatAnEmptyMaskDoesNotDefineIsEmpty() {
    Measured nothing = Measured.of(new Mask(9, 9, new byte[81]));

    assertThat(nothing.get("density")).isZero();
    assertThat(List.of("calibre_px", "tortuosity", "curvature_per_px", "fractal_dimension"))
        .allSatisfy(column -> assertThat(nothing.values().get(column)).isEmpty());
  }

  @Test
  void aPluginsInfinityIsEmpty() {
    plugins.add(
        Measurement.class,
        "wild",
        (vessels, settings) -> OptionalDouble.of(Double.POSITIVE_INFINITY));

    assertThat(measurer.measure(fundus.vessels(), fundus.field(), OptionalDouble.empty()).values())
        .containsEntry("wild", OptionalDouble.empty());
  }

  @Test
  void aFieldOfAnotherSizeIsRefused() {
    assertThatThrownBy(
            () -> measurer.measure(fundus.vessels(), Mask.full(3, 4), OptionalDouble.empty()))
        .isInstanceOf(VenulaException.class)
        .hasMessage("the mask is 300×300 pixels, but its field is 3×4");
  }

  @Test
  void noiseOfAnySizeAndDensityGivesWellFormedSegments() {
    Random random = new Random(7);
    for (int trial = 0; trial < 400; trial++) {
      int width = random.nextInt(1, 70);
      byte[] pixels = new byte[width * random.nextInt(1, 70)];
      double density = random.nextDouble();
      for (int at = 0; at < pixels.length; at++) {
        pixels[at] = random.nextDouble() < density ? Mask.ON : 0;
      }
      Mask mask = new Mask(width, pixels.length / width, pixels);

      for (VesselSegment segment :
          measurer.measure(mask, mask, OptionalDouble.empty()).vasculature().segments()) {
        assertThat(segment.length()).isFinite().isGreaterThanOrEqualTo(segment.chord() - 1e-9);
        assertThat(segment.calibre().orElse(1)).isFinite().isPositive();
        assertThat(segment.curvature().orElse(1)).isFinite();
      }
    }
  }
}
