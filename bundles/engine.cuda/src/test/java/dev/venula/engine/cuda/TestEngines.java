package dev.venula.engine.cuda;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.venula.api.engine.Engine;
import dev.venula.engine.cpu.CpuEngine;
import dev.venula.testkit.InMemoryPlugins;
import java.nio.file.Path;
import java.util.Optional;

/** The engines that the tests share. */
final class TestEngines {
  static final CpuEngine CPU = new CpuEngine(2);
  static final CudaEngine CUDA = cuda(Tuner::first);

  private TestEngines() {}

  static CudaEngine cuda(Tuner tuner) {
    return new CudaEngine(
        new InMemoryPlugins().add(Engine.class, "cpu", CPU),
        new CudaLibraries(Optional.empty(), System.getenv(), Path.of("/")),
        tuner);
  }

  static void assumeGpu() {
    Optional<String> reason = CUDA.whyUnavailable();
    assumeTrue(reason.isEmpty(), reason::orElseThrow);
  }

  /** ‖actual − expected‖ ÷ ‖expected‖. */
  static double distance(float[] actual, float[] expected) {
    double error = 0;
    double size = 0;
    for (int i = 0; i < expected.length; i++) {
      error += Math.pow(actual[i] - expected[i], 2);
      size += Math.pow(expected[i], 2);
    }
    return Math.sqrt(error / size);
  }
}
