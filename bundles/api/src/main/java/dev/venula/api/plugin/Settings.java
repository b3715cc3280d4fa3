package dev.venula.api.plugin;

import dev.venula.api.InvalidRequestException;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Named values as users type them, sorted by name. Each typed getter throws {@link
 * InvalidRequestException}, naming the setting, if the value is absent or of another type.
 */
public record Settings(Map<String, String> values) {
  public static final Settings NONE = new Settings(Map.of());

  /** The setting that tells an architecture how many output channels to end with. */
  public static final String CLASSES = "classes";

  public Settings {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }

  public static Settings of(String key, Object value) {
    return NONE.with(key, value);
  }

  public Settings with(String key, Object value) {
    return with(new Settings(Map.of(key, value.toString())));
  }

  /** These settings and the others, whose values win. */
  public Settings with(Settings others) {
    Map<String, String> merged = new HashMap<>(values);
    merged.putAll(others.values);
    return new Settings(merged);
  }

  /**
   * Like {@link #with(Settings)}, but refuses new keys, so that a misspelt one is never ignored.
   */
  public Settings overriddenBy(Settings given) {
    List<String> unknown =
        given.values.keySet().stream().filter(key -> !values.containsKey(key)).toList();
    if (!unknown.isEmpty()) {
      String known = values.isEmpty() ? "none" : String.join(", ", values.keySet());
      throw new InvalidRequestException(
          "unknown setting " + String.join(", ", unknown) + " (known: " + known + ")");
    }
    return with(given);
  }

  public String text(String key) {
    String value = values.get(key);
    if (value == null) {
      throw new InvalidRequestException("setting " + key + " is missing");
    }
    return value.strip();
  }

  public int integer(String key) {
    try {
      return Integer.parseInt(text(key));
    } catch (NumberFormatException e) {
      throw invalid(key, "a whole number");
    }
  }

  /** A finite number, written with a decimal point. */
  public double number(String key) {
    try {
      double value = new BigDecimal(text(key)).doubleValue();
      if (Double.isFinite(value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Refused below, like one that is too large.
    }
    throw invalid(key, "a number such as 0.5");
  }

  /** A whole number from {@code least} to {@code most}. */
  public int integer(String key, int least, int most) {
    int value = integer(key);
    if (value < least || value > most) {
      throw invalid(key, "from " + least + " to " + most);
    }
    return value;
  }

  /** A number from {@code least} to {@code most}. */
  public double number(String key, double least, double most) {
    double value = number(key);
    if (value < least || value > most) {
      throw invalid(key, "from " + plain(least) + " to " + plain(most));
    }
    return value;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  public boolean flag(String key) {
    return switch (text(key).toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw invalid(key, "true or false");
    };
  }

  /** The number of output classes, background included. */
  public int classes() {
    return integer(CLASSES);
  }

  /** The failure to throw for a value out of range; {@code expected} completes "must be". */
  public InvalidRequestException invalid(String key, String expected) {
    return new InvalidRequestException(
        "setting " + key + " must be " + expected + ", not '" + text(key) + "'");
  }

  @Override
  public String toString() {
    return values.entrySet().stream()
        .map(e -> e.getKey() + "=" + e.getValue())
        .collect(Collectors.joining(", "));
  }
}
