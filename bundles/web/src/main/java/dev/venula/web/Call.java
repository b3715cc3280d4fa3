package dev.venula.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.venula.web.Problem.Status;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;

/** One request, as an endpoint sees it. */
final class Call {
  private static final int SMALL_BODY = 1 << 16;

  private final HttpServletRequest request;
  private final Matcher path;
  private final Map<String, String> query = new HashMap<>();

  /** Refuses other {@code parameters}: a misspelt {@code model} must not give the active one. */
  Call(HttpServletRequest request, Matcher path, List<String> parameters) {
    this.request = request;
    this.path = path;
    // Not getParameter, which would eat a photo sent with curl's default content type.
    for (String pair : Objects.requireNonNullElse(request.getQueryString(), "").split("&", -1)) {
      String[] parts = pair.split("=", 2);
      if (!pair.isEmpty()
          && query.put(decode(parts[0]), parts.length > 1 ? decode(parts[1]) : "") != null) {
        throw Status.BAD_REQUEST.because("parameter " + parts[0] + " is given twice");
      }
    }
    requireKnown("parameter", query.keySet(), parameters);
  }

  static void requireKnown(String kind, Collection<String> given, List<String> known) {
    for (String name : given) {
      if (!known.contains(name)) {
        throw Status.BAD_REQUEST.because(
            "unknown "
                + kind
                + " "
                + name
                + " (known: "
                + (known.isEmpty() ? "none" : String.join(", ", known))
                + ")");
      }
    }
  }

  /** What stands for the placeholder in the route's path. */
  String id() {
    return path.group(1);
  }

  Optional<String> parameter(String name) {
    return Optional.ofNullable(query.get(name));
  }

  Optional<String> header(String name) {
    return Optional.ofNullable(request.getHeader(name));
  }

  <T extends Record> T json(Class<T> type) {
    return Json.read(body(SMALL_BODY), type);
  }

  /** The most that the body can hold; it is refused unread if it says that it is over the limit. */
  int declaredLength(int limit) {
    long length = request.getContentLengthLong();
    if (length > limit) {
      throw tooLarge(limit);
    }
    return length < 0 ? limit : (int) length;
  }

  byte[] body(int limit) {
    try {
      InputStream in = request.getInputStream();
      byte[] body = in.readNBytes(declaredLength(limit));
      if (in.read() >= 0) {
        throw tooLarge(limit);
      }
      return body;
    } catch (IOException e) {
      throw Status.BAD_REQUEST.because("the body was cut short");
    }
  }

  private static Problem tooLarge(int limit) {
    return Status.TOO_LARGE.because(
        "the body is over the limit of "
            + (limit >> 20 > 0 ? (limit >> 20) + " MB" : (limit >> 10) + " kB"));
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException e) {
      throw Status.BAD_REQUEST.because("the query has a malformed % escape");
    }
  }
}
