package dev.venula.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcceptTest {
  private static final List<String> OFFERED =
      List.of("application/json", "image/png", "application/dicom");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "*/* | application/json",
        "IMAGE/PNG | image/png",
        "image/* | image/png",
        "image/png, */* | image/png",
        "application/json;q=0.5, application/dicom | application/dicom",
        "application/json; q=0, */*;q=0.1 | image/png",
        "text/html, image/gif, *; q=.2, */*; q=.2 | application/json"
      })
  void theBestLikedTypeIsChosen(String header, String type) {
    assertThat(Accept.choose(header, OFFERED)).isEqualTo(type);
  }

  @Test
  void aHeaderThatAllowsNoneIsToldTheChoices() {
    assertThatThrownBy(() -> Accept.choose("text/csv", OFFERED)).hasMessageContaining("image/png");
  }
}
