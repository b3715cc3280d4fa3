package dev.venula.web;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import dev.venula.api.data.Datasets;
import dev.venula.api.engine.Engines;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Images;
import dev.venula.api.measure.Measurer;
import dev.venula.api.metric.Evaluator;
import dev.venula.api.model.Models;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.segment.Selection;
import dev.venula.api.train.Trainer;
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
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Serves the page and the API. Every service is optional and dynamic, so that it stays up, and says
 * what is missing, while bundles come and go.
 */
@Requirement(namespace = "osgi.implementation", name = "osgi.http", version = "2.0")
@Component(
    service = Servlet.class,
    property = "osgi.http.whiteboard.servlet.pattern=/*",
    reference = {
      @Reference(
          name = "Plugins",
          service = Plugins.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(
          name = "Engines",
          service = Engines.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(name = "Models", service = Models.class, cardinality = OPTIONAL, policy = DYNAMIC),
      @Reference(
          name = "Selection",
          service = Selection.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(
          name = "Segmenter",
          service = Segmenter.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(name = "Images", service = Images.class, cardinality = OPTIONAL, policy = DYNAMIC),
      @Reference(
          name = "Pipelines",
          service = Pipelines.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(
          name = "Measurer",
          service = Measurer.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(
          name = "Evaluator",
          service = Evaluator.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(
          name = "Trainer",
          service = Trainer.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(
          name = "Datasets",
          service = Datasets.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC),
      @Reference(
          name = "DicomWriter",
          service = DicomWriter.class,
          cardinality = OPTIONAL,
          policy = DYNAMIC)
    })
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
  public WebServlet(ComponentContext context) {
    Setup setup = Setup.of(context.getBundleContext());
    access = new Access(setup.token());
    routes = new Routes(new Services(context::locateService), setup);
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
      answer = Problem.of(e).reply();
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
