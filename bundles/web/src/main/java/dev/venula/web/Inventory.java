package dev.venula.web;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engines;
import dev.venula.api.model.ModelInfo;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.PluginInfo;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Pipelines;
import dev.venula.api.segment.Segmenter;
import dev.venula.api.segment.Selection;
import dev.venula.web.Problem.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is installed, what is active, and whether a photo could be segmented now. */
record Inventory(Services services) {
  private static final String BEST_ENGINE = "auto";

  /** The fields of {@code venula list --json}. A model has no version. */
  record Entry(
      String kind,
      String id,
      Optional<Integer> version,
      String origin,
      String state,
      Optional<String> reason) {}

  /** In a request, a field that is left out stays as it is. */
  record Active(@Nullable String model, @Nullable String engine) {}

  record Snapshot(Active active, List<Entry> plugins) {}

  record Health(String status, String model, int bodyLimit) {}

  Snapshot snapshot() {
    Active active = active();
    List<Entry> entries = new ArrayList<>();
    for (ModelInfo model : services.get(Models.class).list()) {
      String state = state(model.problem(), model.id().equals(active.model()));
      entries.add(
          new Entry("model", model.id(), Optional.empty(), model.origin(), state, model.problem()));
    }
    for (PluginInfo plugin : services.get(Plugins.class).list()) {
      String state = state(plugin.problem(), false);
      entries.add(
          new Entry(
              plugin.kind(),
              plugin.id(),
              Optional.of(plugin.version()),
              plugin.bundle(),
              state,
              plugin.problem()));
    }
    return new Snapshot(active, entries);
  }

  /** Changes both or neither. */
  Reply activate(Call call) {
    Active wanted = call.json(Active.class);
    Selection selection = services.get(Selection.class);
    Optional<String> model = Optional.ofNullable(wanted.model());
    model.ifPresent(services.get(Models.class)::get);
    if (wanted.engine() != null) {
      selection.useEngine(Optional.of(wanted.engine()).filter(id -> !id.equals(BEST_ENGINE)));
    }
    model.ifPresent(selection::useModel);
    return Reply.json(active());
  }

  Reply health(int bodyLimit) {
    services.get(Segmenter.class);
    StoredModel model = services.model(Optional.empty());
    try {
      services.get(Pipelines.class).open(model.model().preprocessing()).close();
      services
          .get(Engines.class)
          .lease(services.get(Selection.class).engine(), model.model().network())
          .close();
    } catch (VenulaException e) {
      throw Status.UNAVAILABLE.because(String.valueOf(e.getMessage()));
    }
    return Reply.json(new Health("ok", model.id(), bodyLimit));
  }

  private Active active() {
    Selection selection = services.get(Selection.class);
    return new Active(selection.model(), selection.engine().orElse(BEST_ENGINE));
  }

  private static String state(Optional<String> problem, boolean isDefault) {
    return problem.isPresent() ? "unavailable" : isDefault ? "default" : "ready";
  }
}
