package dev.venula.cohort;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** report.html: one page that holds its data, style and script, and needs no network. */
final class Report {
  static final String BEGINNING = "<!DOCTYPE html>\n<!-- Written by Venula -->";

  private Report() {}

  static byte[] of(List<String> columns, List<List<String>> rows) {
    // Gson writes < and & as escapes, so no text can end the element that holds it.
    return resource("report.html")
        .replace("/*STYLE*/", resource("report.css"))
        .replace("/*SCRIPT*/", resource("report.js"))
        .replace("/*DATA*/", new Gson().toJson(new Data(columns, rows)))
        .getBytes(UTF_8);
  }

  private record Data(List<String> columns, List<List<String>> rows) {}

  private static String resource(String name) {
    try (InputStream content = Objects.requireNonNull(Report.class.getResourceAsStream(name))) {
      return new String(content.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
