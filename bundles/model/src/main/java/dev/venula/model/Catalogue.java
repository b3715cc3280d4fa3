package dev.venula.model;

import static java.util.Objects.requireNonNull;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.model.ModelInfo;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.PluginInfo;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.preprocess.Preprocessor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The installed models, each with the reason if it cannot be used. */
@Component(immediate = true)
public final class Catalogue implements Models {
  private final Offers offers;
  private final Plugins plugins;
  private @Nullable BundleModels bundles;

  @Activate
  public Catalogue(@Reference Offers offers, @Reference Plugins plugins) {
    this.offers = offers;
    this.plugins = plugins;
  }

  @Activate
  void watch(BundleContext context) {
    bundles = new BundleModels(context, offers);
    bundles.open();
  }

  @Deactivate
  void close() {
    requireNonNull(bundles).close();
  }

  @Override
  public StoredModel get(String id) {
    while (true) {
      Offer offer = offers.await(id).orElseThrow(() -> unknown(id));
      // A bundle that was updated during the read gave neither a sure model nor a true fault.
      try {
        StoredModel model = offer.model();
        if (offers.all().contains(offer)) {
          return model;
        }
      } catch (VenulaException e) {
        if (offers.all().contains(offer)) {
          throw e;
        }
      }
    }
  }

  @Override
  public List<ModelInfo> list() {
    List<PluginInfo> installed = plugins.list(Preprocessor.class);
    Map<String, Offer> inUse = new HashMap<>();
    List<ModelInfo> models = new ArrayList<>();
    for (Offer offer : offers.all()) {
      Offer first = inUse.computeIfAbsent(offer.id(), id -> offer);
      models.add(new ModelInfo(offer.id(), offer.origin(), problem(offer, first, installed)));
    }
    return List.copyOf(models);
  }

  private static Optional<String> problem(Offer offer, Offer first, List<PluginInfo> installed) {
    List<Choice> steps;
    try {
      steps = offer.model().model().preprocessing().steps();
    } catch (VenulaException e) {
      return Optional.ofNullable(e.getMessage());
    }
    if (!offer.equals(first)) {
      return Optional.of("its id is taken by the model in " + first.origin());
    }
    return steps.stream()
        .filter(step -> installed.stream().noneMatch(plugin -> provides(plugin, step)))
        .map(step -> step.id() + "@" + step.version().orElseThrow())
        .distinct()
        .reduce((a, b) -> a + " and " + b)
        .map(missing -> "it needs preprocessing that is not installed: " + missing);
  }

  private static boolean provides(PluginInfo plugin, Choice step) {
    return plugin.id().equals(step.id())
        && step.version().equals(OptionalInt.of(plugin.version()))
        && plugin.problem().isEmpty();
  }

  private InvalidRequestException unknown(String id) {
    List<String> known = offers.all().stream().map(Offer::id).distinct().toList();
    return new InvalidRequestException(
        "unknown model "
            + id
            + " (installed: "
            + (known.isEmpty() ? "none" : String.join(", ", known))
            + ")");
  }
}
