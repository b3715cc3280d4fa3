package dev.venula.arch.luvsnet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.plugin.Settings;
import org.junit.jupiter.api.Test;

class LuvsNetTest {
  @Test
  void comesCloseToThePapersParameterCount() {
    assertThat(new LuvsNet().network(3, 2, Settings.NONE).trainableCount()).isEqualTo(563_402);
  }

  @Test
  void oneGroupGivesTheLiteralTable() {
    assertThat(new LuvsNet().network(3, 2, Settings.of("groups", 1)).trainableCount())
        .isEqualTo(763_850);
  }
}
