package dev.venula.testkit.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.network.Architecture;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.arch.luvsnet.LuvsNet;
import dev.venula.engine.cpu.CpuEngine;
import org.junit.jupiter.api.Test;

class ArchitectureContractTest extends ArchitectureContract {
  @Override
  protected Architecture architecture() {
    return new LuvsNet();
  }

  @Test
  void aNetworkTooCoarseToDrawVesselsFailsTheLesson() {
    Network blurred = new Network(Node.input(1).averagePool(48).conv(1, 2).upsample(48));
    try (CpuEngine engine = new CpuEngine(1)) {
      assertThat(new Lesson(engine).f1AfterLearning(blurred)).isLessThan(Lesson.PASS_MARK);
    }
  }
}
