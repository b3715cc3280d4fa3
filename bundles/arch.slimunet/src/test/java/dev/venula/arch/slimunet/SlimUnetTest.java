package dev.venula.arch.slimunet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.venula.api.plugin.Settings;
import org.junit.jupiter.api.Test;

class SlimUnetTest {
  @Test
  void isSmallerThanLuvsNet() {
    assertThat(new SlimUnet().network(1, 2, Settings.NONE).trainableCount()).isEqualTo(515_362);
  }

  @Test
  void theStemHalvesTheSizeThatItWorksAt() {
    assertThat(new SlimUnet().network(1, 2, Settings.of("stem", 1)).alignment()).isEqualTo(8);
    assertThat(new SlimUnet().network(1, 2, Settings.of("stem", 2)).alignment()).isEqualTo(16);
  }
}
