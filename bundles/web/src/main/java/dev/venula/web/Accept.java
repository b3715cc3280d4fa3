package dev.venula.web;

import dev.venula.web.Problem.Status;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Content negotiation, by RFC 9110 section 12.5.1. */
final class Accept {
  private static final Pattern QUALITY = Pattern.compile(";\\s*q=(\\d*\\.?\\d+)");

  private Accept() {}

  /** The offered type that the header likes best; of equals, the one it names, then the first. */
  static String choose(String header, List<String> offered) {
    List<String> ranges = List.of(header.toLowerCase(Locale.ROOT).split(",", -1));
    return offered.stream()
        .map(type -> liking(type, ranges))
        .filter(liking -> liking.quality() > 0)
        .max(
            Comparator.comparingDouble(Liking::quality)
                .thenComparingInt(liking -> -liking.wildcards()))
        .map(Liking::type)
        .orElseThrow(
            () ->
                Status.NOT_ACCEPTABLE.because(
                    "Accept must allow one of " + String.join(", ", offered)));
  }

  private record Liking(String type, double quality, int wildcards) {}

  private static Liking liking(String type, List<String> ranges) {
    List<String> names = List.of(type, type.replaceFirst("/.*", "/*"), "*/*");
    for (String name : names) {
      for (String range : ranges) {
        if (range.replaceFirst(";.*", "").strip().equals(name)) {
          Matcher quality = QUALITY.matcher(range);
          return new Liking(
              type, quality.find() ? Double.parseDouble(quality.group(1)) : 1, names.indexOf(name));
        }
      }
    }
    return new Liking(type, 0, 0);
  }
}
