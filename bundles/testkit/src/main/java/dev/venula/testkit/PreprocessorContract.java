package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every {@link Preprocessor} must do. */
public abstract class PreprocessorContract {
  protected abstract Preprocessor preprocessor();

  /** The settings to test with. */
  protected Settings settings() {
    return preprocessor().defaults();
  }

  /** The channels of the images to test with; a model's first step gets three. */
  protected int channels() {
    return 3;
  }

  @Test
  final void keepsTheSizeAndGivesTheChannelsThatItDeclares() {
    for (int[] size : new int[][] {{16, 16}, {61, 47}, {40, 131}}) {
      Raster result = apply(noise(size[0], size[1]), Fields.disc(size[0], size[1]));

      assertThat(new int[] {result.width(), result.height()}).containsExactly(size);
      assertThat(result.channels()).isEqualTo(preprocessor().channels(channels(), settings()));
      Agreement.assertFinite("values", result.values());
    }
  }

  @Test
  final void leavesItsArgumentsAsTheyAre() {
    Raster image = noise(61, 47);
    Mask field = Fields.disc(61, 47);
    apply(image, field);

    assertThat(image.values()).as("the image").isEqualTo(noise(61, 47).values());
    assertThat(field).as("the field").isEqualTo(Fields.disc(61, 47));
  }

  @Test
  final void givesNumbersForABlackOrAWhitePhoto() {
    for (float shade : new float[] {0, 1}) {
      Raster flat = noise(32, 32);
      Arrays.fill(flat.values(), shade);

      Agreement.assertFinite("values", apply(flat, Fields.disc(32, 32)).values());
      Agreement.assertFinite("values", apply(flat, Mask.full(32, 32)).values());
    }
  }

  @Test
  final void givesTheSameResultAgainAndOnManyThreads() {
    Preprocessor shared = preprocessor();
    IntFunction<float[]> result =
        side -> shared.apply(noise(side, 40), Fields.disc(side, 40), settings()).values();
    List<float[]> alone = IntStream.range(32, 64).mapToObj(result).toList();

    assertThat(IntStream.range(32, 64).parallel().mapToObj(result))
        .containsExactlyElementsOf(alone);
  }

  private Raster apply(Raster image, Mask field) {
    return preprocessor().apply(image, field, settings());
  }

  private Raster noise(int width, int height) {
    float[] values = new float[width * height * channels()];
    Random random = new Random(width);
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat();
    }
    return new Raster(width, height, channels(), values);
  }
}
