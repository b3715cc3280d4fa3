package dev.venula.segmenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.model.Model;
import dev.venula.api.model.Provenance;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.testkit.ReferencePass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PredictionTest {
  private static final long WHOLE = Long.MAX_VALUE;

  private final List<Tensor> asked = new ArrayList<>();

  private static Weights uNet() {
    Node fine = Node.input(2).conv(3, 2).relu();
    Node pool = fine.maxPool(2);
    Node coarse = pool.maxPool(2).conv(3, 2).upConv(2).maxUnpool(pool);
    return Weights.initial(new Network(coarse.concat(fine).conv(3, 2)), 1);
  }

  private static Weights pointwise(int classes, float... values) {
    return new Weights(new Network(Node.input(2).conv(1, classes)), values);
  }

  private static Raster noise(int width, int height) {
    Random random = new Random(1);
    float[] values = new float[width * height * 2];
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat();
    }
    return new Raster(width, height, 2, values);
  }

  private float[] predict(Weights weights, boolean flips, Raster input, Mask field, long budget) {
    List<String> classes = List.of("background", "artery", "vein");
    Provenance none =
        new Provenance(
            Choice.of("a"), "", Settings.NONE, "", List.of(), Map.of(), Optional.empty());
    Model model =
        new Model(
            weights,
            new Preprocessing(64, List.of()),
            classes.subList(0, weights.network().classes()),
            0.5,
            flips,
            none);
    return new Prediction(model, input, field, budget)
        .run(new Reference(weights, asked))
        .probability()
        .values();
  }

  /** Exact where it is wanted, and as wrong as it may be elsewhere. */
  private record Reference(Weights weights, List<Tensor> asked) implements InferenceSession {
    @Override
    public Tensor logits(Tensor photos) {
      return logits(photos, Mask.full(photos.width(), photos.height()));
    }

    @Override
    public Tensor logits(Tensor photos, Mask wanted) {
      asked.add(photos);
      int classes = weights.network().classes();
      double[] exact = ReferencePass.inference(weights, photos).logits();
      Tensor logits = Tensor.zeros(1, photos.height(), photos.width(), classes);
      for (int i = 0; i < exact.length; i++) {
        logits.values()[i] = wanted.pixels()[i / classes] == 0 ? i % 7 : (float) exact[i];
      }
      return logits;
    }

    @Override
    public void close() {}
  }

  @ParameterizedTest
  @CsvSource({"131, 70, false", "67, 149, false", "101, 75, true"})
  void tilesGiveExactlyTheResultOfTheWhole(int width, int height, boolean flips) {
    Raster input = noise(width, height);
    Mask field = Mask.full(width, height);
    Arrays.fill(field.pixels(), 0, 5 * width + 9, (byte) 0);
    float[] whole = predict(uNet(), flips, input, field, WHOLE);
    int runs = asked.size();
    assertThat(predict(uNet(), flips, input, field, 100_000)).isEqualTo(whole);
    assertThat(asked).hasSizeGreaterThan(3 * runs);
    assertThat(whole[5 * width + 8]).isZero();
    assertThat(whole[5 * width + 9]).isPositive();
  }

  @Test
  void tilesOutsideTheFieldAreSkipped() {
    byte[] corner = new byte[200 * 200];
    corner[0] = Mask.ON;
    predict(uNet(), false, noise(200, 200), new Mask(200, 200, corner), 100_000);
    assertThat(asked).singleElement().satisfies(tile -> assertThat(tile.width()).isLessThan(100));
  }

  @Test
  void aNetworkThatPoolsGloballyRunsWhole() {
    Node in = Node.input(2);
    Weights weights = Weights.initial(new Network(in.globalMaxPool().multiply(in)), 1);
    predict(weights, false, noise(50, 40), Mask.full(50, 40), 1);
    assertThat(asked).extracting(Tensor::pixels).containsExactly(2000);
  }

  @Test
  void flipsMakeTheResultOfAMirroredPhotoTheMirroredResult() {
    Raster input = noise(13, 1);
    float[] mirrored = new float[26];
    for (int x = 0; x < 13; x++) {
      System.arraycopy(input.values(), 2 * x, mirrored, 2 * (12 - x), 2);
    }
    float[] forwards = predict(uNet(), true, input, Mask.full(13, 1), WHOLE);
    float[] backwards =
        predict(uNet(), true, new Raster(13, 1, 2, mirrored), Mask.full(13, 1), WHOLE);
    for (int x = 0; x < 13; x++) {
      assertThat(backwards[12 - x]).isCloseTo(forwards[x], within(1e-6f));
    }
  }

  @Test
  void aVesselIsAnyClassButTheBackgroundHoweverSure() {
    Weights even = pointwise(3, new float[9]);
    assertThat(predict(even, true, noise(1, 1), Mask.full(1, 1), WHOLE)).containsExactly(2f / 3);
    Weights sure = pointwise(2, 0, 0, 0, 0, -1e4f, 1e4f);
    assertThat(predict(sure, false, noise(1, 1), Mask.full(1, 1), WHOLE)).containsExactly(1);
  }

  @Test
  void logitsThatAreNotNumbersFailRatherThanFindNoVessels() {
    Weights broken = pointwise(2, 0, 0, 0, 0, 0, Float.NaN);
    assertThatThrownBy(() -> predict(broken, false, noise(1, 1), Mask.full(1, 1), WHOLE))
        .hasMessageContaining("not numbers");
  }

  @Test
  void anInterruptCancelsAndStaysSet() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> predict(uNet(), false, noise(8, 8), Mask.full(8, 8), WHOLE))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
