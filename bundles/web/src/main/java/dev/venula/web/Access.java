package dev.venula.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.venula.web.Problem.Status;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Who may call the API. With a token, whoever sends it; without one, programs on this machine. In
 * neither case a page from another site.
 */
record Access(Optional<String> token) {
  private static final String LOOPBACK = "127(\\.\\d{1,3}){3}|\\[?(::1|0:0:0:0:0:0:0:1)]?";
  private static final Pattern LOOPBACK_ADDRESS = Pattern.compile(LOOPBACK);
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(?i)(localhost|" + LOOPBACK + ")(:\\d+)?");
  private static final Pattern BEARER = Pattern.compile("(?i)bearer +(.*)");

  /**
   * Checks a request.
   *
   * @param address the server's address that the request came in on
   * @param header gives a header's value, or empty text
   */
  void check(String address, UnaryOperator<String> header) {
    String host = header.apply("Host");
    String origin = header.apply("Origin");
    // Browsers send no Origin for an image or a script, but do say whether another site asked.
    if ((!origin.isEmpty() && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host))
        || header.apply("Sec-Fetch-Site").endsWith("-site")) {
      throw Status.FORBIDDEN.because("a page from another site may not call this server");
    }
    if (token.isPresent()) {
      Matcher given = BEARER.matcher(header.apply("Authorization"));
      if (!given.matches()
          || !MessageDigest.isEqual(given.group(1).getBytes(UTF_8), token.get().getBytes(UTF_8))) {
        throw Status.UNAUTHORISED.because(
            "this server needs its token, as Authorization: Bearer TOKEN");
      }
    } else if (!LOOPBACK_ADDRESS.matcher(address).matches()) {
      throw Status.FORBIDDEN.because("this server has no token, so it answers on loopback only");
    } else if (!LOOPBACK_HOST.matcher(host).matches()) {
      // Another site can point a name of its own at 127.0.0.1, and so pass for the same origin.
      throw Status.FORBIDDEN.because("this server has no token, so Host must be localhost");
    }
  }
}
