package dev.venula.benchmark;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.Engines;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Tensor;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Lease;
import dev.venula.launcher.Venula;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** One of Venula's engines computing every logit of one photo. */
final class Inference implements Contestant {
  private final Lease<Engine> engine;
  private final InferenceSession session;
  private final Tensor photo;

  Inference(Venula venula, String engineId, Weights weights, int height, int width) {
    engine = venula.service(Engines.class).lease(Optional.of(engineId), weights.network());
    session = engine.call(plugin -> plugin.openInference(weights));
    photo = new Tensor(1, height, width, 1, noise(height * width));
  }

  /**
   * The same in a JVM as a host might have it: with no flags, no Vector API and no {@code Unsafe}.
   */
  static Contestant inBareJvm(Path home, Path model, int side) {
    return new Subprocess(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--limit-modules",
            "java.se",
            "-cp",
            System.getProperty("java.class.path"),
            Inference.class.getName(),
            home.toString(),
            model.toString(),
            Integer.toString(side)));
  }

  /** The other end of {@link #inBareJvm}. */
  public static void main(String[] arguments) {
    try (Venula venula = Venula.start(Path.of(arguments[0]))) {
      Weights weights =
          venula.service(ModelFiles.class).read(Path.of(arguments[1])).model().weights();
      int side = Integer.parseInt(arguments[2]);
      try (Inference inference = new Inference(venula, "cpu", weights, side, side)) {
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
            .lines()
            .forEach(line -> System.out.println(inference.seconds()));
      }
    }
  }

  static float[] noise(int count) {
    Random random = new Random(1);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }

  @Override
  public double seconds() {
    return Contestant.time(() -> session.logits(photo));
  }

  @Override
  public void close() {
    session.close();
    engine.close();
  }
}
