package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Prediction;
import dev.venula.api.metric.Region;
import dev.venula.api.plugin.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every {@link Metric} must do. */
public abstract class MetricContract {
  protected abstract Metric metric();

  /** The settings to test with. */
  protected Settings settings() {
    return metric().defaults();
  }

  @Test
  final void tellsAPerfectPredictionFromAPoorOne() {
    double perfect = score(tally(compare(stripes(48, 0), stripes(48, 0)), Region.FIELD));
    double poor = score(tally(compare(stripes(48, 3), stripes(48, 0)), Region.FIELD));

    assertThat(perfect).isFinite().isNotEqualTo(poor);
    assertThat(poor).isFinite();
  }

  @Test
  final void talliesOfAnyImagesCanBeAddedAndScored() {
    double[] small = tally(compare(stripes(24, 1), stripes(24, 0)), Region.FIELD);
    double[] large = tally(compare(stripes(64, 3), stripes(64, 0)), Region.IMAGE);
    assertThat(small).hasSameSizeAs(large);

    assertThat(
            score(IntStream.range(0, small.length).mapToDouble(i -> small[i] + large[i]).toArray()))
        .isFinite();
  }

  @Test
  final void ignoresWhatLiesWellOutsideTheField() {
    Mask clean = stripes(48, 1);
    Mask withCorner = Fields.where(48, 48, (x, y) -> clean.contains(x, y) || (y < 2 && x >= 46));

    assertThat(score(tally(compare(withCorner, stripes(48, 0)), Region.FIELD)))
        .isEqualTo(score(tally(compare(clean, stripes(48, 0)), Region.FIELD)));
  }

  @Test
  final void anUndefinedScoreIsNotANumberRatherThanAFailure() {
    Mask none = Fields.where(16, 16, (x, y) -> false);
    for (Mask field : List.of(Mask.full(16, 16), none)) {
      double[] tally = tally(new Comparison(Prediction.of(none), none, field), Region.FIELD);

      assertThat(Double.isInfinite(score(tally))).as("infinite").isFalse();
    }
  }

  @Test
  final void leavesTheMasksAsTheyAre() {
    Comparison comparison = compare(stripes(48, 1), stripes(48, 0));
    tally(comparison, Region.FIELD);

    assertThat(List.of(comparison.predicted(), comparison.label(), comparison.field()))
        .containsExactly(stripes(48, 1), stripes(48, 0), Fields.disc(48, 48));
  }

  private double[] tally(Comparison comparison, Region region) {
    return metric().tally(comparison, settings()).apply(region);
  }

  private double score(double[] tally) {
    return metric().score(tally, settings());
  }

  private static Comparison compare(Mask predicted, Mask label) {
    int side = label.width();
    float[] probability = new float[side * side];
    for (int i = 0; i < probability.length; i++) {
      probability[i] = predicted.pixels()[i] == 0 ? 0.1f : 0.9f;
    }
    Prediction prediction =
        new Prediction(
            predicted, Optional.of(new Raster(side, side, 1, probability)), Optional.empty());
    return new Comparison(prediction, label, Fields.disc(side, side));
  }

  /** Upright vessels, four pixels wide; every other one is moved to the right. */
  private static Mask stripes(int side, int shift) {
    return Fields.where(side, side, (x, y) -> Math.floorMod(x - (x / 12 % 2) * shift, 12) < 4);
  }
}
