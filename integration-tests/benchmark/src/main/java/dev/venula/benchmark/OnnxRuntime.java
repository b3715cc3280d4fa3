package dev.venula.benchmark;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.OrtSession.SessionOptions;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** ONNX Runtime with every optimisation, computing the logits of one of Venula's model files. */
final class OnnxRuntime implements Contestant {
  private final OrtSession session;
  private final OnnxTensor photo;

  OnnxRuntime(Path model, int height, int width) {
    OrtEnvironment environment = OrtEnvironment.getEnvironment();
    try (SessionOptions options = new SessionOptions()) {
      options.setOptimizationLevel(SessionOptions.OptLevel.ALL_OPT);
      options.setIntraOpNumThreads(Bench.THREADS);
      session = environment.createSession(model.toString(), options);
      photo =
          OnnxTensor.createTensor(
              environment,
              FloatBuffer.wrap(Inference.noise(height * width)),
              new long[] {1, 1, height, width});
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
    // Its first two runs plan and take its memory.
    seconds();
    seconds();
  }

  @Override
  public double seconds() {
    return Contestant.time(
        () -> {
          try {
            session
                .run(Map.of(session.getInputNames().iterator().next(), photo), Set.of("logits"))
                .close();
          } catch (OrtException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  @Override
  public void close() {
    photo.close();
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }
}
