package dev.venula.api.plugin;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @ParameterizedTest
  @ValueSource(strings = {"1e999", "-1e999", "NaN", "Infinity", "0,5", ""})
  void whatIsNoFiniteNumberIsRefusedByName(String text) {
    assertThatThrownBy(() -> Settings.of("clip", text).number("clip"))
        .hasMessage("setting clip must be a number such as 0.5, not '%s'", text);
  }
}
