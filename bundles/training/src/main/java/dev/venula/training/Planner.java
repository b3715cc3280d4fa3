package dev.venula.training;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.model.Model;
import dev.venula.api.model.StoredModel;
import dev.venula.api.network.Architecture;
import dev.venula.api.network.Network;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Pipeline;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import dev.venula.api.train.TrainingRequest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a request into a plan, refusing at once what would otherwise fail after minutes. */
final class Planner {
  private static final int CLASSES = Model.VESSEL_CLASSES.size();

  /** With a few channels each, more would not fit in one array. */
  private static final int MOST_BATCH_PIXELS = 1 << 28;

  private final Services services;

  Planner(Services services) {
    this.services = services;
  }

  Plan plan(TrainingRequest request) {
    Plan plan =
        request.from().map(parent -> fineTuning(request, parent)).orElseGet(() -> fresh(request));
    if (plan.recipe().judging().threshold().isEmpty() && !plan.validates()) {
      throw new InvalidRequestException(
          "threshold=validation needs validation images, and there are none");
    }
    int batch = plan.recipe().sampling().batch();
    if ((long) batch * plan.side() * plan.side() > MOST_BATCH_PIXELS) {
      throw new InvalidRequestException(
          "a batch of %d images of %d×%2$d pixels is too large".formatted(batch, plan.side()));
    }
    services.engines().lease(request.engine(), plan.network()).close();
    return plan;
  }

  private Plan fresh(TrainingRequest request) {
    Choice choice = request.architecture().orElseThrow();
    try (Lease<Architecture> architecture = services.plugins().lease(Architecture.class, choice)) {
      Recipe recipe =
          pinned(
              Recipe.DEFAULTS
                  .with(Recipe.prefixed(architecture.settings()))
                  .overriddenBy(named(request, architecture))
                  .with(Recipe.prefixed(choice.settings()))
                  .overriddenBy(request.settings()));
      Settings own = Recipe.architecture(recipe.settings());
      int channels = channels(recipe);
      Network network = architecture.call(plugin -> plugin.network(channels, CLASSES, own));
      Choice built = new Choice(choice.id(), architecture.pinned().version(), own);
      return new Plan(
          request,
          recipe,
          built,
          architecture.info().bundle(),
          Weights.initial(network, recipe.seed()),
          portions(request, recipe));
    }
  }

  /** The parent's architecture is asked only for its recipes, and need not be installed. */
  private Plan fineTuning(TrainingRequest request, StoredModel stored) {
    Model parent = stored.model();
    Choice architecture = parent.provenance().architecture();
    if (request
        .architecture()
        .filter(
            given -> !given.id().equals(architecture.id()) || !given.settings().values().isEmpty())
        .isPresent()) {
      throw new InvalidRequestException(
          "%s is a %s, and fine-tuning keeps its network".formatted(stored.id(), architecture));
    }
    if (!parent.classes().equals(Model.VESSEL_CLASSES)) {
      throw new InvalidRequestException(
          "%s finds %s, but the labels show vessels".formatted(stored.id(), parent.classes()));
    }
    Settings network = Recipe.prefixed(architecture.settings());
    Recipe recipe =
        pinned(
            Recipe.DEFAULTS
                .with(inherited(request, architecture.id()))
                .with(network)
                .with("diameter", parent.preprocessing().diameter())
                .with("preprocessing", text(parent.preprocessing().steps().stream()))
                .overriddenBy(request.settings()));
    if (!recipe.settings().with(network).equals(recipe.settings())
        || channels(recipe) != parent.network().inputChannels()) {
      throw new InvalidRequestException(
          "fine-tuning keeps the network of %s: %s, with %d input channels"
              .formatted(stored.id(), architecture, parent.network().inputChannels()));
    }
    return new Plan(
        request,
        recipe,
        architecture,
        parent.provenance().bundle(),
        parent.weights(),
        portions(request, recipe));
  }

  private Settings inherited(TrainingRequest request, String id) {
    boolean installed =
        services.plugins().list(Architecture.class).stream()
            .anyMatch(plugin -> plugin.id().equals(id));
    if (!installed && request.recipe().stream().allMatch(TrainingRequest.DEFAULT_RECIPE::equals)) {
      return Settings.NONE;
    }
    try (Lease<Architecture> architecture =
        services.plugins().lease(Architecture.class, Choice.of(id))) {
      return named(request, architecture);
    }
  }

  private static Settings named(TrainingRequest request, Lease<Architecture> architecture) {
    if (request.recipe().isEmpty()) {
      return Settings.NONE;
    }
    Map<String, Settings> recipes = new TreeMap<>(architecture.call(Architecture::recipes));
    recipes.putIfAbsent(TrainingRequest.DEFAULT_RECIPE, Settings.NONE);
    Settings recipe = recipes.get(request.recipe().get());
    if (recipe == null) {
      throw new InvalidRequestException(
          "%s has no recipe '%s' (known: %s)"
              .formatted(
                  architecture.info().id(),
                  request.recipe().get(),
                  String.join(", ", recipes.keySet())));
    }
    return recipe;
  }

  /** Spells out each plug-in's version and settings, and tries those settings. */
  private Recipe pinned(Settings settings) {
    Recipe recipe = Recipe.of(settings);
    try (Lease<Loss> loss = services.plugins().lease(Loss.class, recipe.learning().loss());
        Lease<Optimiser> optimiser =
            services.plugins().lease(Optimiser.class, recipe.learning().optimiser());
        Pipeline pipeline = services.pipelines().open(recipe.data().preprocessing())) {
      loss.call(plugin -> plugin.formula(Collections.nCopies(CLASSES, 1f), loss.settings()));
      optimiser.call(plugin -> plugin.formula(optimiser.settings()));
      return Recipe.of(
          settings
              .with("loss", loss.pinned())
              .with("optimiser", optimiser.pinned())
              .with("preprocessing", text(pipeline.pinned().steps().stream()))
              .with("augmentation", pinned(recipe.sampling().augmentation()))
              .with(
                  "variant-augmentation",
                  pinned(
                      recipe.data().variants() == 0 ? List.of() : recipe.data().augmentation())));
    }
  }

  private String pinned(List<Choice> choices) {
    try (Augmenter augmenter = new Augmenter(services.plugins(), choices)) {
      augmenter.apply(
          new Raster(16, 16, 3, new float[16 * 16 * 3]),
          Mask.full(16, 16),
          new SplittableRandom(0));
      return text(augmenter.leases().map(Lease::pinned));
    }
  }

  private int channels(Recipe recipe) {
    try (Pipeline pipeline = services.pipelines().open(recipe.data().preprocessing())) {
      return pipeline.channels();
    }
  }

  private List<Portion> portions(TrainingRequest request, Recipe recipe) {
    return Portion.of(
        request.datasets().stream().map(services.datasets()::open).toList(), recipe.data());
  }

  private static String text(Stream<Choice> choices) {
    return choices.map(Choice::toString).collect(Collectors.joining(", "));
  }
}
