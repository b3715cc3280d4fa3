package dev.venula.web;

import dev.venula.web.Problem.Status;
import jakarta.servlet.Servlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.osgi.annotation.bundle.Requirement;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Serves the page and the API. */
@Requirement(namespace = "osgi.implementation", name = "osgi.http", version = "2.0")
@Component(service = Servlet.class, property = "osgi.http.whiteboard.servlet.pattern=/*")
public final class WebServlet extends HttpServlet {
  private static final long serialVersionUID = 1;

  /** Nothing is cached, framed or fetched from elsewhere. */
  private static final Map<String, String> HEADERS =
      Map.of(
          "Cache-Control", "no-store",
          "X-Content-Type-Options", "nosniff",
          "Content-Security-Policy",
              "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'");

  private final transient Access access;
  private final transient Routes routes;

  @Activate
  public WebServlet(BundleContext context, @Reference Services services) {
    Setup setup = Setup.of(context);
    access = new Access(setup.token());
    routes = new Routes(services, setup);
  }

  @Deactivate
  void stop() {
    routes.close();
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    HEADERS.forEach(response::setHeader);
    Answer answer;
    try {
      answer = answer(request);
    } catch (RuntimeException | OutOfMemoryError e) {
      // The body may be unread. Jetty then drops the connection, so the client must not reuse it.
      answer = Problem.of(e).reply().with("Connection", "close");
    }
    answer.send(response);
  }

  private Answer answer(HttpServletRequest request) {
    String path = Objects.requireNonNullElse(request.getPathInfo(), "/");
    if (path.startsWith("/api/")) {
      access.check(
          request.getLocalAddr(), name -> Objects.requireNonNullElse(request.getHeader(name), ""));
      return routes.answer(request, path);
    }
    if (!Set.of("GET", "HEAD").contains(request.getMethod())) {
      throw Status.NOT_FOUND.because("the API is under /api/");
    }
    return Page.file(path.equals("/") ? "/index.html" : path);
  }
}
