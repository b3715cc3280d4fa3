package dev.venula.training;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.train.Augmentation;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A chain of augmentations, leased until it is closed. Thread-safe. */
final class Augmenter implements AutoCloseable {
  private final Leases<Augmentation> chain;

  Augmenter(Plugins plugins, List<Choice> choices) {
    chain = plugins.lease(Augmentation.class, choices);
  }

  Stream<Lease<Augmentation>> leases() {
    return chain.all().stream();
  }

  void apply(Raster image, Mask field, RandomGenerator random) {
    for (Lease<Augmentation> step : chain.all()) {
      step.call(
          plugin -> {
            plugin.apply(image, field, random, step.settings());
            return image;
          });
    }
  }

  @Override
  public void close() {
    chain.close();
  }
}
