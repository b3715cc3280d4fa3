package dev.venula.shell;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.train.Trainer;
import dev.venula.api.train.TrainingRun;
import dev.venula.api.train.TrainingStatus;
import dev.venula.api.train.TrainingStatus.Point;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Follows and steers the runs that {@code train} started. */
@Component(service = TrainingCommands.class)
@GogoCommand(
    scope = "venula",
    function = {"runs", "watch", "cancel", "resume"})
public final class TrainingCommands {
  private static final Duration REPORT_EVERY = Duration.ofSeconds(2);
  private static final Duration SAVING = Duration.ofMinutes(1);

  private final Trainer trainer;

  @Activate
  public TrainingCommands(@Reference Trainer trainer) {
    this.trainer = trainer;
  }

  @Descriptor("list the training runs")
  public List<String> runs() {
    return trainer.runs().stream().map(TrainingCommands::describe).toList();
  }

  @Descriptor("follow a training run until it stops, or Enter is pressed")
  public String watch(@Descriptor("the run's number") int id)
      throws InterruptedException, IOException {
    TrainingRun run = run(id);
    // A script's next lines are always waiting, and are not a key press.
    boolean typed = System.in.available() == 0;
    while (run.await(REPORT_EVERY).state().isActive() && !(typed && System.in.available() > 0)) {
      System.out.println(describe(run));
    }
    return describe(run);
  }

  @Descriptor("save a training run's checkpoint and stop it")
  public String cancel(@Descriptor("the run's number") int id) throws InterruptedException {
    TrainingRun run = run(id);
    run.cancel();
    run.await(SAVING);
    return describe(run);
  }

  @Descriptor("go on with a paused, cancelled or failed training run")
  public String resume(@Descriptor("the run's number") int id) {
    TrainingRun run = run(id);
    run.resume();
    return describe(run);
  }

  private TrainingRun run(int id) {
    return trainer.runs().stream()
        .filter(run -> run.id() == id)
        .findFirst()
        .orElseThrow(() -> new InvalidRequestException("there is no run " + id + "; see 'runs'"));
  }

  private static String describe(TrainingRun run) {
    TrainingStatus status = run.status();
    return "run %d  %s  %s  step %d/%d%s%s%s%s"
        .formatted(
            run.id(),
            run.request().out(),
            status.state().name().toLowerCase(Locale.ROOT),
            status.step(),
            status.steps(),
            latest("loss", status.losses()),
            latest("validation F1", status.validations()),
            status.timeLeft().map(left -> "  " + left.toSeconds() + " s left").orElse(""),
            status.reason().map(reason -> "  (" + reason + ")").orElse(""));
  }

  private static String latest(String name, List<Point> history) {
    return history.isEmpty()
        ? ""
        : String.format(Locale.ROOT, "  %s %.4f", name, history.get(history.size() - 1).value());
  }
}
