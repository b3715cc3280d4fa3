package dev.venula.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** What a request gets back. */
interface Answer {
  void send(HttpServletResponse response) throws IOException;
}
