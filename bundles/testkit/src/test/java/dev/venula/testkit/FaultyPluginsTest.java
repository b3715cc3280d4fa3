package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.metric.Comparison;
import dev.venula.api.metric.Metric;
import dev.venula.api.metric.Region;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.api.train.Loss;
import java.util.Arrays;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The contracts fail the plug-ins that they should. */
class FaultyPluginsTest {
  @Test
  void aStepThatWritesOnItsInputFails() {
    PreprocessorContract contract =
        new PreprocessorContract() {
          @Override
          protected Preprocessor preprocessor() {
            return (image, field, settings) -> {
              image.values()[0] = 2;
              return image;
            };
          }
        };

    assertThatThrownBy(contract::leavesItsArgumentsAsTheyAre).hasMessageContaining("the image");
  }

  @Test
  void aLossWithAWrongGradientFails() {
    LossContract contract =
        new LossContract() {
          @Override
          protected Loss loss() {
            return (logits, targets, balance, settings, gradients) -> {
              Arrays.fill(gradients.values(), 0);
              return logits.values()[3];
            };
          }
        };

    assertThatThrownBy(contract::itsGradientMatchesFiniteDifferences)
        .hasMessageStartingWith("gradients: 1 of 140 differ");
  }

  @Test
  void aMetricThatIgnoresItsRegionFails() {
    Metric area =
        new Metric() {
          @Override
          public Function<Region, double[]> tally(Comparison comparison, Settings settings) {
            return region -> new double[] {comparison.predicted().area()};
          }

          @Override
          public double score(double[] tally, Settings settings) {
            return tally[0];
          }
        };
    MetricContract contract =
        new MetricContract() {
          @Override
          protected Metric metric() {
            return area;
          }
        };

    assertThatThrownBy(contract::ignoresWhatLiesWellOutsideTheField)
        .isInstanceOf(AssertionError.class);
  }
}
