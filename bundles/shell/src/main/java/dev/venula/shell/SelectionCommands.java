package dev.venula.shell;

import dev.venula.api.segment.Selection;
import java.util.Optional;
import org.apache.felix.service.command.Descriptor;
import org.apache.felix.service.command.annotations.GogoCommand;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Shows and switches the active model and engine. */
@Component(service = SelectionCommands.class)
@GogoCommand(
    scope = "venula",
    function = {"model", "engine"})
public final class SelectionCommands {
  private static final String BEST = "best";

  private final Selection selection;

  @Activate
  public SelectionCommands(@Reference Selection selection) {
    this.selection = selection;
  }

  @Descriptor("show the active model")
  public String model() {
    return selection.model();
  }

  @Descriptor("switch the active model")
  public String model(@Descriptor("a model's id") String id) {
    selection.useModel(id);
    return model();
  }

  @Descriptor("show the active engine")
  public String engine() {
    return selection.engine().orElse(BEST);
  }

  @Descriptor("switch the active engine")
  public String engine(@Descriptor("an engine's id, or 'best'") String id) {
    selection.useEngine(id.equals(BEST) ? Optional.empty() : Optional.of(id));
    return engine();
  }
}
