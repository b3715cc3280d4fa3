package dev.venula.web;

import dev.venula.api.data.Datasets;
import dev.venula.api.image.Images;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.train.TrainingRun;
import dev.venula.web.Problem.Status;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The API's table of contents. */
final class Routes implements AutoCloseable {
  private record Route(
      String method, Pattern path, Function<Call, Answer> endpoint, List<String> parameters) {}

  private final List<Route> routes = new ArrayList<>();
  private final Events events;

  Routes(Services services, Setup setup) {
    Admission admission = new Admission(setup.bodyLimit(), setup.queue());
    Inventory inventory = new Inventory(services);
    DataFolders folders = new DataFolders(setup.data());
    Training training = new Training(services, folders, setup.models());
    events = new Events(Map.of("plugins", inventory::snapshot, "training", training::snapshot));

    add(
        "POST",
        "segment",
        new Segmenting(services, admission)::segment,
        "model",
        "engine",
        "images");
    add("POST", "assess", new Assessing(services, admission)::assess);
    add("GET", "example", call -> Pictures.example(services.get(Images.class)));
    add("GET", "plugins", call -> Reply.json(inventory.snapshot()));
    add("PUT", "active", inventory::activate);
    add("GET", "models/{id}", call -> Layers.ofModel(services.model(Optional.of(call.id()))));
    add(
        "GET",
        "architectures/{id}",
        call -> Layers.ofArchitecture(services.get(Plugins.class), call.id()));
    add("GET", "datasets", call -> Reply.json(folders.list(services.get(Datasets.class))));
    add("GET", "training", call -> Reply.json(training.snapshot()));
    add("POST", "training", training::start);
    add("GET", "training/{id}", call -> training.act(call, run -> {}));
    add("POST", "training/{id}/cancel", call -> training.act(call, TrainingRun::cancel).accepted());
    add("POST", "training/{id}/resume", call -> training.act(call, TrainingRun::resume).accepted());
    add("GET", "events", call -> events.open());
    add("GET", "health", call -> inventory.health(admission.bodyLimit()));
    add("GET", "openapi.json", call -> Page.file("/openapi.json"));
  }

  Answer answer(HttpServletRequest request, String path) {
    List<String> allowed = new ArrayList<>();
    for (Route route : routes) {
      Matcher match = route.path().matcher(path);
      if (match.matches()) {
        if (route.method().equals(request.getMethod())) {
          return route.endpoint().apply(new Call(request, match, route.parameters()));
        }
        allowed.add(route.method());
      }
    }
    if (allowed.isEmpty()) {
      throw Status.NOT_FOUND.because("there is nothing at " + path + "; see /api/openapi.json");
    }
    return Status.WRONG_METHOD
        .because(path + " takes " + String.join(" or ", allowed))
        .reply()
        .with("Allow", String.join(", ", allowed));
  }

  @Override
  public void close() {
    events.close();
  }

  private void add(
      String method, String path, Function<Call, Answer> endpoint, String... parameters) {
    Pattern pattern =
        Pattern.compile("/api/" + path.replace(".", "\\.").replace("{id}", "([^/]+)"));
    routes.add(new Route(method, pattern, endpoint, List.of(parameters)));
  }
}
