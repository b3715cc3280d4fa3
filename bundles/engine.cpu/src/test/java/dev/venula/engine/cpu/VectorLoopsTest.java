package dev.venula.engine.cpu;

import dev.venula.api.engine.Engine;
import dev.venula.testkit.EngineContract;
import org.junit.jupiter.api.AfterAll;

class VectorLoopsTest extends EngineContract {
  private static final CpuEngine ENGINE = new CpuEngine(2, new VectorLoops());

  @AfterAll
  static void stop() {
    ENGINE.close();
  }

  @Override
  protected Engine engine() {
    return ENGINE;
  }
}
