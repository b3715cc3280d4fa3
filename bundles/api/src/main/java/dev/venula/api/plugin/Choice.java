package dev.venula.api.plugin;

import dev.venula.api.InvalidRequestException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A request for a plug-in, written {@code clahe}, {@code clahe(clip=3)} or {@code clahe@1(clip=3,
 * tiles=8)}.
 *
 * @param version the behaviour version; empty for the highest installed
 * @param settings values that replace the plug-in's defaults
 */
public record Choice(String id, OptionalInt version, Settings settings) {
  private static final Pattern ONE =
      Pattern.compile("\\s*([\\w.-]+)(?:@(\\d{1,9}))?\\s*(?:\\(([^()]*)\\))?\\s*");
  private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![^()]*\\))");

  public static Choice of(String id) {
    return new Choice(id, OptionalInt.empty(), Settings.NONE);
  }

  /** Reads the form that {@link #toString} writes. */
  public static Choice parse(String text) {
    Matcher parts = ONE.matcher(text);
    if (!parts.matches()) {
      throw malformed(text);
    }
    Settings settings = Settings.NONE;
    for (String setting : items(Objects.requireNonNullElse(parts.group(3), ""))) {
      String[] keyAndValue = setting.split("=", 2);
      if (keyAndValue.length != 2) {
        throw malformed(text);
      }
      settings = settings.with(keyAndValue[0].strip(), keyAndValue[1].strip());
    }
    String version = parts.group(2);
    return new Choice(
        parts.group(1),
        version == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(version)),
        settings);
  }

  /** Reads choices separated by commas; none from blank text. */
  public static List<Choice> parseAll(String text) {
    return items(text).stream().map(Choice::parse).toList();
  }

  private static List<String> items(String text) {
    return COMMA_OUTSIDE_BRACKETS.splitAsStream(text).filter(item -> !item.isBlank()).toList();
  }

  private static InvalidRequestException malformed(String text) {
    return new InvalidRequestException(
        "'" + text.strip() + "' is not of the form id or id(key=value, key=value)");
  }

  @Override
  public String toString() {
    return id
        + (version.isPresent() ? "@" + version.getAsInt() : "")
        + (settings.values().isEmpty() ? "" : "(" + settings + ")");
  }
}
