package dev.venula.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.image.Mask;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Parameter;
import dev.venula.api.network.Weights;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.opentest4j.TestAbortedException;

/**
 * What every {@link Engine} must do: match {@link ReferencePass} on every {@link NetworkCase}. An
 * engine that is unavailable, or declines a network, skips those tests with its reason.
 */
public abstract class EngineContract {
  private static final double GRADIENT_TOLERANCE = 1e-3;

  /** bfloat16 keeps 8 bits of each value. */
  private static final double MIXED_TOLERANCE = 0.05;

  protected abstract Engine engine();

  @TestFactory
  final Stream<DynamicTest> infersLikeTheReference() {
    return eachCase(
        trial -> {
          try (InferenceSession session = openInference(trial.weights())) {
            checkLogits(session.logits(trial.photos()), trial.photos(), trial.inference());
          }
        });
  }

  @TestFactory
  final Stream<DynamicTest> trainsLikeTheReference() {
    return eachCase(
        trial -> {
          try (TrainingSession session = openTraining(trial.weights(), Precision.FLOAT32)) {
            checkStep(session, trial);
          }
        });
  }

  @Test
  final void infersAtChangingSizesInOneSession() {
    Weights weights = Trial.weights(smoothNetwork(), 1);
    try (InferenceSession session = openInference(weights)) {
      int[][] sizes = {{1, 9, 14}, {3, 33, 21}, {1, 1, 1}, {2, 2, 45}, {1, 10, 13}, {1, 9, 14}};
      List<Tensor> photos =
          Stream.of(sizes).map(s -> Trial.noise(s[0], s[1], s[2], 3, s[1])).toList();
      // Checked only after the last call, so that a later call cannot have reused an array.
      List<Tensor> logits = photos.stream().map(session::logits).toList();
      for (int i = 0; i < sizes.length; i++) {
        checkLogits(logits.get(i), photos.get(i), ReferencePass.inference(weights, photos.get(i)));
      }
    }
  }

  @Test
  final void trainsOnAfterUpdatesAtChangingSizes() {
    Network network = smoothNetwork();
    try (TrainingSession session = openTraining(Trial.weights(network, 0), Precision.FLOAT32)) {
      int seed = 1;
      for (int[] size : new int[][] {{2, 8, 8}, {2, 8, 8}, {3, 13, 9}, {1, 6, 7}, {2, 8, 8}}) {
        float[] trainable =
            Arrays.copyOf(Trial.weights(network, ++seed).values(), network.trainableCount());
        float[] expected = session.weights().values();
        System.arraycopy(trainable, 0, expected, 0, trainable.length);
        session.update(trainable);
        assertThat(session.weights().values()).as("weights after an update").isEqualTo(expected);
        Tensor photos = Trial.noise(size[0], size[1], size[2], 3, seed);
        checkStep(session, new Trial(new Weights(network, expected), photos, seed));
      }
    }
  }

  @Test
  final void computesTheWantedPixelsAndLeavesTheOthersFinite() {
    Weights weights = Trial.weights(smoothNetwork(), 2);
    int width = 107;
    Tensor photos = Trial.noise(1, 90, width, 3, 2);
    double[] reference = ReferencePass.inference(weights, photos).logits();
    try (InferenceSession session = openInference(weights)) {
      // Discs of x, y and radius: in the middle, in a corner, one pixel, and everything.
      for (int[] disc : new int[][] {{50, 45, 20}, {106, 89, 9}, {32, 16, 0}, {0, 0, 200}}) {
        byte[] wanted = new byte[photos.pixels()];
        for (int at = 0; at < wanted.length; at++) {
          int y = at / width;
          wanted[at] = Math.hypot(at % width - disc[0], y - disc[1]) <= disc[2] ? Mask.ON : 0;
        }
        Tensor logits = session.logits(photos, new Mask(width, photos.height(), wanted));
        float[] values = logits.values();
        double[] expected = reference.clone();
        for (int i = 0; i < values.length; i++) {
          if (wanted[i / logits.channels()] == 0 && Float.isFinite(values[i])) {
            values[i] = (float) expected[i];
          }
        }
        Agreement.assertClose(
            "logits for the disc " + Arrays.toString(disc), logits, expected, Agreement.FLOAT32);
      }
    }
  }

  @Test
  final void servesAnotherThreadAtEachCall() {
    Trial trial = Trial.draw(smoothNetwork(), 1, 8, 8);
    try (InferenceSession session = openInference(trial.weights())) {
      for (int call = 0; call < 2; call++) {
        Tensor logits =
            CompletableFuture.supplyAsync(
                    () -> session.logits(trial.photos()), work -> new Thread(work).start())
                .join();
        checkLogits(logits, trial.photos(), trial.inference());
      }
    }
  }

  @Test
  final void trainsRoughlyAlikeInMixedPrecision() {
    Trial trial = Trial.draw(smoothNetwork(), 2, 16, 16);
    try (TrainingSession session = openTraining(trial.weights(), Precision.MIXED)) {
      Tensor logits = session.forward(trial.photos(), trial.seed());
      Agreement.assertClose("logits", logits, trial.training().logits(), MIXED_TOLERANCE);
      Tensor logitGradients = noiseLike(logits);
      Gradients.check(trial, logitGradients, session.backward(logitGradients), 4 * MIXED_TOLERANCE);
    }
  }

  /** A small U-Net without ties or kinks, so that photos of any size will do. */
  private static Network smoothNetwork() {
    Node fine = Node.input(3).conv(3, 8).sigmoid().batchNorm();
    Node coarse = fine.averagePool(2).conv(3, 16).dropout(0.25).stridedConv(3, 8, 2).upsample(2);
    return new Network(coarse.upConv(8).concat(fine).conv(3, 8).conv(1, 2));
  }

  private static Stream<DynamicTest> eachCase(Consumer<Trial> check) {
    return NetworkCase.all().stream()
        .map(one -> dynamicTest(one.toString(), () -> checkNamed(one, check)));
  }

  /** Surefire reports a dynamic test by its number, so the failure itself names the case. */
  private static void checkNamed(NetworkCase one, Consumer<Trial> check) {
    try {
      check.accept(one.trial());
    } catch (TestAbortedException e) {
      throw e;
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError(one + ": " + (e instanceof AssertionError ? e.getMessage() : e), e);
    }
  }

  private static void checkStep(TrainingSession session, Trial trial) {
    ReferencePass reference = trial.training();
    Tensor logits = session.forward(trial.photos(), trial.seed());
    checkLogits(logits, trial.photos(), reference);
    Tensor logitGradients = noiseLike(logits);
    Gradients.check(trial, logitGradients, session.backward(noiseLike(logits)), GRADIENT_TOLERANCE);
    Weights after = session.weights();
    Network network = trial.weights().network();
    for (Parameter parameter : network.parameters()) {
      Agreement.assertClose(
          network.name(parameter.node()) + " " + parameter.role() + " after the pass",
          new Tensor(1, 1, 1, parameter.size(), after.values(parameter)),
          reference.after(parameter),
          Agreement.FLOAT32);
    }
  }

  private static void checkLogits(Tensor logits, Tensor photos, ReferencePass reference) {
    assertThat(List.of(logits.batch(), logits.height(), logits.width()))
        .as("batch, height and width of the logits")
        .containsExactly(photos.batch(), photos.height(), photos.width());
    String what = "logits of %d×%d×%d".formatted(photos.batch(), photos.height(), photos.width());
    Agreement.assertClose(what, logits, reference.logits(), Agreement.FLOAT32);
  }

  private static Tensor noiseLike(Tensor logits) {
    return Trial.noise(logits.batch(), logits.height(), logits.width(), logits.channels(), 99);
  }

  private InferenceSession openInference(Weights weights) {
    return willing(weights.network()).openInference(weights);
  }

  private TrainingSession openTraining(Weights weights, Precision precision) {
    return willing(weights.network()).openTraining(weights, precision);
  }

  private Engine willing(Network network) {
    Engine engine = engine();
    Optional<String> excuse = engine.whyUnavailable().or(() -> engine.whyDeclined(network));
    assumeTrue(excuse.isEmpty(), excuse::orElseThrow);
    return engine;
  }
}
