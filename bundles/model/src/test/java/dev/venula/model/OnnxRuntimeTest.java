package dev.venula.model;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.venula.api.engine.Tensor;
import dev.venula.testkit.Agreement;
import dev.venula.testkit.NetworkCase;
import dev.venula.testkit.Trial;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** ONNX Runtime is independent of Venula, so this also checks the contract kit's reference. */
class OnnxRuntimeTest {
  private final OrtEnvironment runtime = OrtEnvironment.getEnvironment();
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> computesFromAFileWhatTheReferenceComputes() {
    return NetworkCase.all().stream().map(one -> dynamicTest(one.toString(), () -> check(one)));
  }

  private void check(NetworkCase one) throws OrtException {
    Trial trial = one.trial();
    Path file = folder.resolve("model.onnx");
    new OnnxModelFiles().write(Examples.model(trial.weights()), file);
    Tensor photos = trial.photos();
    long[] shape = {photos.batch(), photos.channels(), photos.height(), photos.width()};
    float[] planes =
        transposed(photos.values(), photos.height() * photos.width(), photos.channels());
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      try (OrtSession session = runtime.createSession(file.toString(), options);
          OnnxTensor input = OnnxTensor.createTensor(runtime, FloatBuffer.wrap(planes), shape);
          OrtSession.Result result = session.run(Map.of("photo", input))) {
        double[] logits = trial.inference().logits();
        Agreement.assertClose(
            one + ": logits", output(result, "logits"), logits, Agreement.FLOAT32);
        Agreement.assertClose(
            one + ": probabilities",
            output(result, "probabilities"),
            softmax(logits, one.network().classes()),
            Agreement.FLOAT32);
      }
    }
  }

  private static Tensor output(OrtSession.Result result, String name) {
    OnnxTensor tensor = (OnnxTensor) result.get(name).orElseThrow();
    int[] shape = LongStream.of(tensor.getInfo().getShape()).mapToInt(Math::toIntExact).toArray();
    float[] values = transposed(tensor.getFloatBuffer().array(), shape[1], shape[2] * shape[3]);
    return new Tensor(shape[0], shape[2], shape[3], shape[1], values);
  }

  /** Transposes each of a run of matrices. */
  private static float[] transposed(float[] values, int rows, int columns) {
    float[] result = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      int within = i % (rows * columns);
      result[i - within + within % columns * rows + within / columns] = values[i];
    }
    return result;
  }

  private static double[] softmax(double[] logits, int classes) {
    double[] powers = Arrays.stream(logits).map(Math::exp).toArray();
    return IntStream.range(0, powers.length)
        .mapToDouble(
            i ->
                powers[i] / Arrays.stream(powers, i - i % classes, i - i % classes + classes).sum())
        .toArray();
  }
}
