package dev.venula.arch.gnetlight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.plugin.Settings;
import org.junit.jupiter.api.Test;

class GNetLightTest {
  @Test
  void matchesThePapersParameterCount() {
    assertThat(new GNetLight().network(3, 2, Settings.NONE).trainableCount()).isEqualTo(385_306);
  }
}
