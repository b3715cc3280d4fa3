package dev.venula.web;

import dev.venula.api.model.Models;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Settings;
import dev.venula.api.train.Trainer;
import dev.venula.api.train.TrainingRequest;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.web.Problem.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code /api/training}. Models go to a watched folder, and so are usable once they are done. */
record Training(Services services, DataFolders folders, Optional<Path> models) {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w.-]{0,63}");
  private static final String EXTENSION = ".onnx";

  record Request(
      @Nullable String name,
      @Nullable List<String> datasets,
      @Nullable String architecture,
      @Nullable String from,
      @Nullable String recipe,
      @Nullable Map<String, String> settings,
      @Nullable String engine,
      @Nullable Boolean resume) {}

  record Point(int step, Double value) {}

  record Run(
      int id,
      String name,
      String state,
      Optional<String> reason,
      int step,
      int steps,
      Optional<Long> secondsLeft,
      List<Point> losses,
      List<Point> validations) {}

  List<Run> snapshot() {
    return services.find(Trainer.class).map(Trainer::runs).orElse(List.of()).stream()
        .map(Training::describe)
        .toList();
  }

  Reply start(Call call) {
    Request request = call.json(Request.class);
    Trainer trainer = services.get(Trainer.class);
    Map<String, String> settings = Objects.requireNonNullElse(request.settings(), Map.of());
    settings.forEach((key, value) -> Json.required(value, "settings." + key));
    TrainingRun run =
        trainer.start(
            new TrainingRequest(
                Json.required(request.datasets(), "datasets").stream().map(folders::get).toList(),
                Optional.ofNullable(request.architecture()).map(Choice::parse),
                Optional.ofNullable(request.from()).map(services.get(Models.class)::get),
                Optional.of(
                    Objects.requireNonNullElse(request.recipe(), TrainingRequest.DEFAULT_RECIPE)),
                new Settings(settings),
                Optional.ofNullable(request.engine()),
                newFile(Json.required(request.name(), "name")),
                Objects.requireNonNullElse(request.resume(), false)));
    return Reply.json(describe(run)).accepted().with("Location", "/api/training/" + run.id());
  }

  /** Does something to the run that the path names, and describes it. */
  Reply act(Call call, Consumer<TrainingRun> action) {
    TrainingRun run =
        services.get(Trainer.class).runs().stream()
            .filter(candidate -> Integer.toString(candidate.id()).equals(call.id()))
            .findFirst()
            .orElseThrow(() -> Status.NOT_FOUND.because("there is no training run " + call.id()));
    action.accept(run);
    return Reply.json(describe(run));
  }

  private Path newFile(String name) {
    if (!NAME.matcher(name).matches()) {
      throw Status.BAD_REQUEST.because(
          "name must be up to 64 letters, digits, dots and hyphens, and start with no dot");
    }
    Path file =
        models
            .orElseThrow(
                () -> Status.NOT_INSTALLED.because("this server has no folder for trained models"))
            .resolve(name + EXTENSION);
    if (Files.exists(file)
        || services.get(Models.class).list().stream().anyMatch(model -> model.id().equals(name))) {
      throw Status.CONFLICT.because("a model named " + name + " exists already");
    }
    return file;
  }

  private static Run describe(TrainingRun run) {
    TrainingStatus status = run.status();
    return new Run(
        run.id(),
        String.valueOf(run.request().out().getFileName()).replaceFirst("\\.onnx$", ""),
        Json.word(status.state()),
        status.reason(),
        status.step(),
        status.steps(),
        status.timeLeft().map(Duration::toSeconds),
        points(status.losses()),
        points(status.validations()));
  }

  private static List<Point> points(List<TrainingStatus.Point> history) {
    return history.stream().map(point -> new Point(point.step(), point.value())).toList();
  }
}
