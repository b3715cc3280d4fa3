package dev.venula.cohort;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One input's results as text, by column. */
public record Row(Map<String, String> cells) {
  /** The columns that every job begins with. */
  static final List<String> LEADING = List.of("id", "input", "status", "reason");

  static final Row OK = new Row(Map.of("status", Status.OK.word(), "reason", ""));

  private static final MathContext PRECISION = new MathContext(6);

  /** Anything finer is rounding error, such as the curvature of a straight line. */
  private static final int DECIMALS = 12;

  public Row {
    cells = Map.copyOf(cells);
  }

  static Row failed(String reason) {
    return new Row(Map.of("status", Status.FAILED.word(), "reason", reason));
  }

  /** The cell, or empty text if there is none. */
  public String get(String column) {
    return cells.getOrDefault(column, "");
  }

  public Status status() {
    return Status.valueOf(get("status").toUpperCase(Locale.ROOT));
  }

  /** With some warnings before any that it has. */
  Row warnedOf(List<String> warnings) {
    String reasons =
        Stream.concat(warnings.stream(), Stream.of(get("reason")))
            .filter(reason -> !reason.isEmpty())
            .collect(Collectors.joining("; "));
    return warnings.isEmpty()
        ? this
        : with("status", Status.WARNING.word()).with("reason", reasons);
  }

  Row about(Input input) {
    return with("id", input.id()).with("input", input.file().toString());
  }

  Row with(String column, String text) {
    Map<String, String> more = new HashMap<>(cells);
    more.put(column, text);
    return new Row(more);
  }

  Row with(String column, OptionalDouble number) {
    return with(column, text(number));
  }

  Row with(String column, double number) {
    return with(column, OptionalDouble.of(number));
  }

  List<String> in(List<String> columns) {
    return columns.stream().map(this::get).toList();
  }

  /** Six significant digits with a decimal point, whatever the locale. */
  static String text(OptionalDouble number) {
    return number.isEmpty()
        ? ""
        : new BigDecimal(number.getAsDouble(), PRECISION)
            .setScale(DECIMALS, RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString();
  }
}
