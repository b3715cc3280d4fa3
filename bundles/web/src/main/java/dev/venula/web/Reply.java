package dev.venula.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** An answer whose body is ready. */
final class Reply implements Answer {
  private final int status;
  private final String type;
  private final byte[] body;
  private final Map<String, String> headers;

  Reply(int status, String type, byte[] body, Map<String, String> headers) {
    this.status = status;
    this.type = type;
    this.body = body;
    this.headers = headers;
  }

  static Reply of(String type, byte[] body) {
    return new Reply(HttpServletResponse.SC_OK, type, body, Map.of());
  }

  static Reply json(Object value) {
    return of(Json.TYPE, Json.write(value).getBytes(UTF_8));
  }

  /** Says that the work goes on in the background. */
  Reply accepted() {
    return new Reply(HttpServletResponse.SC_ACCEPTED, type, body, headers);
  }

  Reply with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Reply(status, type, body, more);
  }

  @Override
  public void send(HttpServletResponse response) throws IOException {
    response.setStatus(status);
    response.setContentType(type);
    response.setContentLength(body.length);
    headers.forEach(response::setHeader);
    response.getOutputStream().write(body);
  }
}
