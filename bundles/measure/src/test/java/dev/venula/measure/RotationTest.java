package dev.venula.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.venula.api.image.Mask;
import dev.venula.synthetic.SyntheticFundus;
import dev.venula.testkit.RealData;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RotationTest {
  private static final List<String> SIZE_AND_SHAPE =
      List.of("calibre_px", "length_px", "tortuosity", "curvature_per_px", "fractal_dimension");

  @Test
  void turningTheSyntheticFundusMovesNoMeasureByMoreThanThreePercent() {
    assertSteady(SyntheticFundus.draw(1000, 1000, 1).vessels());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Image_01L", "Image_03L", "Image_08R"})
  void norDoesTurningARealLabel(String name) throws IOException {
    BufferedImage label = ImageIO.read(RealData.path("CHASE_DB1/" + name + "_1stHO.png").toFile());
    BufferedImage grey =
        new BufferedImage(label.getWidth(), label.getHeight(), BufferedImage.TYPE_BYTE_GRAY);
    grey.createGraphics().drawImage(label, 0, 0, null);

    assertSteady(Drawing.maskOf(grey));
  }

  private static void assertSteady(Mask mask) {
    Measured upright = Measured.of(mask);
    for (double angle : new double[] {2.6, 45, 71}) {
      Measured turned = Measured.of(Drawing.turned(mask, angle));
      for (String column : SIZE_AND_SHAPE) {
        assertThat(turned.get(column))
            .as("%s at %s°", column, angle)
            .isCloseTo(upright.get(column), withinPercentage(3));
      }
    }
  }
}
