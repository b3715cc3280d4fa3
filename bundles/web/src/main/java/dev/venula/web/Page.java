package dev.venula.web;

import static java.util.Objects.requireNonNull;

import dev.venula.web.Problem.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that the bundle serves as they are. */
final class Page {
  private static final Pattern FILE = Pattern.compile("/[a-z-]+\\.(html|css|js|svg|json)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html;charset=utf-8",
          "css", "text/css;charset=utf-8",
          "js", "text/javascript;charset=utf-8",
          "svg", "image/svg+xml",
          "json", Json.TYPE);

  private Page() {}

  static Reply file(String path) {
    Matcher name = FILE.matcher(path);
    try (InputStream content =
        name.matches() ? Page.class.getResourceAsStream("page" + path) : null) {
      if (content == null) {
        throw Status.NOT_FOUND.because("there is nothing at " + path);
      }
      return Reply.of(requireNonNull(TYPES.get(name.group(1))), content.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
