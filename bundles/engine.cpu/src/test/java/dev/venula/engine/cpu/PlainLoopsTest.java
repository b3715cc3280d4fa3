package dev.venula.engine.cpu;

import dev.venula.api.engine.Engine;
import dev.venula.testkit.EngineContract;
import org.junit.jupiter.api.AfterAll;

class PlainLoopsTest extends EngineContract {
  private static final CpuEngine ENGINE = new CpuEngine(3, new PlainLoops());

  @AfterAll
  static void stop() {
    ENGINE.close();
  }

  @Override
  protected Engine engine() {
    return ENGINE;
  }
}
