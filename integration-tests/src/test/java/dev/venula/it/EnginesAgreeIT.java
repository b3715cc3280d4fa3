package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.network.Architecture;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.plugin.Settings;
import dev.venula.testkit.Agreement;
import dev.venula.testkit.Trial;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The papers' networks give the same logits on both engines, and in ONNX Runtime from a file. */
@ExtendWith(Running.Shared.class)
class EnginesAgreeIT {
  private static final int HEIGHT = 101;
  private static final int WIDTH = 123;

  @TempDir Path folder;

  /** Rounding can flip a near tie in a pool, and G-Net Light's unpooling then moves a value. */
  @ParameterizedTest
  @CsvSource({"luvs-net, 1", "g-net-light, 0.995"})
  void cpuDl4jAndOnnxRuntimeAgree(String architecture, double share, Running venula)
      throws OrtException {
    Plugins plugins = venula.service(Plugins.class);
    Weights weights;
    try (Lease<Architecture> lease = plugins.lease(Architecture.class, Choice.of(architecture))) {
      weights = Weights.initial(lease.call(plugin -> plugin.network(1, 2, Settings.NONE)), 1);
    }
    Tensor photo = Trial.noise(1, HEIGHT, WIDTH, 1, 1);

    float[] cpu = logits(plugins, "cpu", weights, photo);
    float[] dl4j = logits(plugins, "dl4j", weights, photo);
    float[] onnx = onnxLogits(venula, weights, photo);

    assertAgree(cpu, onnx, share);
    assertAgree(dl4j, onnx, share);
    assertAgree(cpu, dl4j, share);
  }

  private static void assertAgree(float[] a, float[] b, double share) {
    double largest =
        IntStream.range(0, b.length).mapToDouble(i -> Math.abs(b[i])).max().orElseThrow();
    double close =
        IntStream.range(0, b.length)
            .filter(i -> Math.abs(a[i] - b[i]) <= Agreement.FLOAT32 * largest)
            .count();
    assertThat(close / b.length)
        .as("the share of logits within 1e-4")
        .isGreaterThanOrEqualTo(share);

    // Untrained weights may favour one class everywhere, so the masks cut at the median instead.
    double[] oddsA = logOdds(a);
    double[] oddsB = logOdds(b);
    double cut = Arrays.stream(oddsB).sorted().toArray()[oddsB.length / 2];
    double both =
        IntStream.range(0, oddsB.length).filter(i -> oddsA[i] > cut && oddsB[i] > cut).count();
    long areas =
        Stream.of(oddsA, oddsB).flatMapToDouble(Arrays::stream).filter(odds -> odds > cut).count();
    assertThat(2 * both / areas).as("Dice of the masks").isGreaterThanOrEqualTo(0.999);
  }

  private static double[] logOdds(float[] logits) {
    return IntStream.range(0, logits.length / 2)
        .mapToDouble(i -> logits[2 * i + 1] - logits[2 * i])
        .toArray();
  }

  private static float[] logits(Plugins plugins, String engine, Weights weights, Tensor photo) {
    try (Lease<Engine> lease = plugins.lease(Engine.class, Choice.of(engine));
        InferenceSession session = lease.call(plugin -> plugin.openInference(weights))) {
      return session.logits(photo).values();
    }
  }

  private float[] onnxLogits(Running venula, Weights weights, Tensor photo) throws OrtException {
    ModelFiles files = venula.service(ModelFiles.class);
    Path file = venula.writeModel(folder.resolve("model.onnx"), "");
    Model plain = files.read(file).model();
    files.write(
        new Model(weights, plain.preprocessing(), plain.classes(), 0.5, false, plain.provenance()),
        file);
    OrtEnvironment runtime = OrtEnvironment.getEnvironment();
    try (OrtSession session = runtime.createSession(file.toString());
        OnnxTensor input =
            OnnxTensor.createTensor(
                runtime, FloatBuffer.wrap(photo.values()), new long[] {1, 1, HEIGHT, WIDTH});
        OrtSession.Result result = session.run(Map.of("photo", input))) {
      FloatBuffer planes = ((OnnxTensor) result.get("logits").orElseThrow()).getFloatBuffer();
      float[] logits = new float[planes.remaining()];
      for (int i = 0; i < logits.length; i++) {
        logits[i] = planes.get(i % 2 * photo.pixels() + i / 2);
      }
      return logits;
    }
  }
}
