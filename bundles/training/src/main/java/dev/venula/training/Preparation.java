package dev.venula.training;

import dev.venula.api.VenulaException;
import dev.venula.api.data.Sample;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.preprocess.Pipeline;
import dev.venula.api.preprocess.ScaledPhoto;
import dev.venula.workers.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Reads, scales and preprocesses the training photos, on all the workers. */
final class Preparation {
  private final Services services;
  private final Plan plan;
  private final Workers workers;
  private final BooleanSupplier cancelled;

  Preparation(Services services, Plan plan, Workers workers, BooleanSupplier cancelled) {
    this.services = services;
    this.plan = plan;
    this.workers = workers;
    this.cancelled = cancelled;
  }

  /** The examples of each data set. */
  List<List<Example>> examples() {
    requireMemory();
    services
        .datasets()
        .check(plan.portions().stream().flatMap(portion -> portion.samples().stream()).toList());
    Recipe.Data recipe = plan.recipe().data();
    try (Pipeline pipeline = services.pipelines().open(recipe.preprocessing());
        Augmenter augmenter = new Augmenter(services.plugins(), recipe.augmentation())) {
      List<List<Future<Example>>> sets = new ArrayList<>();
      int count = 0;
      for (Portion portion : plan.portions()) {
        List<Future<Example>> set = new ArrayList<>();
        for (Sample sample : portion.training()) {
          int index = count++;
          set.add(workers.submit(() -> example(sample, index, pipeline, augmenter)));
        }
        sets.add(set);
      }
      return sets.stream().map(set -> set.stream().map(Workers::await).toList()).toList();
    }
  }

  private Example example(Sample sample, int index, Pipeline pipeline, Augmenter augmenter) {
    stopIfCancelled();
    Photo photo = services.images().read(sample.photo());
    Mask label = services.images().readMask(sample.label());
    try {
      ScaledPhoto scaled = pipeline.scale(photo, services.pipelines().detectField(photo));
      List<Raster> variants =
          new ArrayList<>(List.of(pipeline.apply(scaled.image(), scaled.field())));
      for (int variant = 0; variant < plan.recipe().data().variants(); variant++) {
        stopIfCancelled();
        Raster altered =
            altered(scaled, augmenter, Chance.VARIANT.of(plan.recipe().seed(), index, variant));
        variants.add(pipeline.apply(altered, scaled.field()));
      }
      return new Example(scaled.scale(label), scaled.field(), variants);
    } catch (VenulaException e) {
      throw new VenulaException(sample.photo() + ": " + e.getMessage(), e);
    }
  }

  /** A copy as another camera might have taken it: saturated at 0 and 1, with the same surround. */
  private static Raster altered(ScaledPhoto scaled, Augmenter augmenter, RandomGenerator random) {
    Raster image = scaled.image();
    float[] original = image.values();
    float[] values = original.clone();
    Raster copy = new Raster(image.width(), image.height(), image.channels(), values);
    augmenter.apply(copy, scaled.field(), random);
    int at = 0;
    for (byte inField : scaled.field().pixels()) {
      for (int end = at + image.channels(); at < end; at++) {
        float value = values[at];
        values[at] = inField == 0 ? original[at] : value < 0 ? 0 : value > 1 ? 1 : value;
      }
    }
    return copy;
  }

  private void requireMemory() {
    Recipe.Data recipe = plan.recipe().data();
    long photos = plan.portions().stream().mapToLong(portion -> portion.training().size()).sum();
    long diameter = recipe.preprocessing().diameter();
    long bytesAPixel = 1 + (1L + recipe.variants()) * plan.network().inputChannels() * Float.BYTES;
    long needed = photos * diameter * diameter * bytesAPixel;
    long limit = Runtime.getRuntime().maxMemory();
    if (needed > limit) {
      throw new VenulaException(
          "the prepared photos need %d MB, but Java may use %d MB: raise -Xmx, or lower variants or diameter"
              .formatted(needed >> 20, limit >> 20));
    }
  }

  private void stopIfCancelled() {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
  }
}
