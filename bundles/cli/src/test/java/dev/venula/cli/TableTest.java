package dev.venula.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void aCellCannotBreakItsRowOrSteerTheTerminal() {
    StringWriter out = new StringWriter();
    new Table().row("a\n\033[2J", "b").row("c", "d").print(new PrintWriter(out));
    assertThat(out.toString().lines()).containsExactly("a??[2J  b", "c       d");
  }
}
