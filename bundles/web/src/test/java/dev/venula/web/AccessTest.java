package dev.venula.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest {
  private static final Access OPEN = new Access(Optional.empty());
  private static final Access LOCKED = new Access(Optional.of("sesame-sesame-sesame"));

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1, localhost:8080, '', true",
    "127.0.0.1, 127.0.0.1:8080, http://127.0.0.1:8080, true",
    "[0:0:0:0:0:0:0:1], [::1]:8080, http://[::1]:8080, true",
    "127.0.0.1, localhost:8080, http://localhost:3000, false",
    "127.0.0.1, localhost:8080, null, false",
    "127.0.0.1, site.example:8080, http://site.example:8080, false",
    "127.0.0.1, localhost.site.example, '', false",
    "127.0.0.1, 127.0.0.1.site.example, '', false",
    "192.0.2.1, localhost:8080, '', false"
  })
  void withoutATokenOnlyThisMachinesOwnPagesAndProgramsPass(
      String address, String host, String origin, boolean passes) {
    assertThat(passes(OPEN, address, Map.of("Host", host, "Origin", origin))).isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({"none, true", "same-origin, true", "same-site, false", "cross-site, false"})
  void aRequestThatAnotherSiteCausedIsRefusedThoughItHasNoOrigin(String site, boolean passes) {
    assertThat(passes(OPEN, "127.0.0.1", Map.of("Host", "localhost", "Sec-Fetch-Site", site)))
        .isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({
    "Bearer sesame-sesame-sesame, true",
    "bearer sesame-sesame-sesame, true",
    "Bearer sesame, false",
    "sesame-sesame-sesame, false",
    "'', false"
  })
  void aTokenIsNeededOnEveryAddress(String authorisation, boolean passes) {
    for (String address : List.of("127.0.0.1", "192.0.2.1")) {
      assertThat(
              passes(
                  LOCKED,
                  address,
                  Map.of("Host", "clinic.example", "Authorization", authorisation)))
          .isEqualTo(passes);
    }
  }

  private static boolean passes(Access access, String address, Map<String, String> headers) {
    try {
      access.check(address, name -> headers.getOrDefault(name, ""));
      return true;
    } catch (Problem e) {
      return false;
    }
  }
}
