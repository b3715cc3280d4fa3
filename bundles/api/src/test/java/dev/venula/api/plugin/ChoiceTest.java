package dev.venula.api.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.venula.api.InvalidRequestException;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ChoiceTest {
  @Test
  void readsWhatItWrites() {
    List<Choice> choices = Choice.parseAll(" green,clahe@2( tiles = 8,clip=3 ), ");
    assertThat(choices)
        .containsExactly(
            Choice.of("green"),
            new Choice("clahe", OptionalInt.of(2), Settings.of("clip", 3).with("tiles", 8)));
    assertThat(Choice.parse(choices.get(1).toString())).isEqualTo(choices.get(1));
  }

  @Test
  void refusesMalformedTextAndMisspeltSettings() {
    assertThatThrownBy(() -> Choice.parse("clahe(clip)"))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageStartingWith("'clahe(clip)' is not of the form");
    assertThatThrownBy(() -> Settings.of("clip", 2).overriddenBy(Settings.of("clop", 3)))
        .hasMessage("unknown setting clop (known: clip)");
    assertThatThrownBy(() -> Settings.of("clip", "2,5").number("clip"))
        .hasMessageContaining("not '2,5'");
  }
}
