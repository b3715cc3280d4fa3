package dev.venula.training;

import dev.venula.api.engine.Batch;
import dev.venula.api.engine.Tensor;
import dev.venula.workers.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A ring of batches that the workers fill ahead of the loop, a patch to a task. */
final class Feed {
  private final Recipe recipe;
  private final List<List<Example>> sets;
  private final Augmenter augmenter;
  private final Workers workers;
  private final List<Slot> ring = new ArrayList<>();

  private record Slot(Batch batch, List<Patch> patches, List<Future<Patch>> pending) {}

  /** Starts on the batches from {@code firstStep}. */
  Feed(Plan plan, List<List<Example>> sets, Augmenter augmenter, Workers workers, int firstStep) {
    recipe = plan.recipe();
    this.sets = sets;
    this.augmenter = augmenter;
    this.workers = workers;
    int size = recipe.sampling().batch();
    int side = plan.side();
    // One batch is in use while the others hold two patches for each worker.
    int depth = 1 + (2 * workers.count() + size - 1) / size;
    for (int i = 0; i < depth; i++) {
      Batch batch =
          new Batch(
              Tensor.zeros(size, side, side, plan.network().inputChannels()),
              Tensor.zeros(size, side, side, plan.network().classes()));
      List<Patch> patches =
          IntStream.range(0, size)
              .mapToObj(index -> new Patch(batch, index, recipe.sampling()))
              .toList();
      ring.add(new Slot(batch, patches, new ArrayList<>()));
    }
    for (int i = 0; i < depth; i++) {
      order(firstStep + i);
    }
  }

  /** Lends out a step's batch, and then has it refilled. Steps must come in order. */
  void lend(int step, Consumer<Batch> use) {
    Slot slot = ring.get(step % ring.size());
    // The last patch is done last, so waiting for it first means waking only once.
    for (int index = slot.pending().size() - 1; index >= 0; index--) {
      Workers.await(slot.pending().remove(index));
    }
    use.accept(slot.batch());
    order(step + ring.size());
  }

  private void order(int step) {
    if (step >= recipe.learning().steps()) {
      return;
    }
    Slot slot = ring.get(step % ring.size());
    for (Patch patch : slot.patches()) {
      int index = slot.pending().size();
      slot.pending().add(workers.submit(() -> fill(patch, step, index)));
    }
  }

  private Patch fill(Patch patch, int step, int index) {
    RandomGenerator random = Chance.PATCH.of(recipe.seed(), step, index);
    List<Example> set =
        sets.get(Math.floorMod((long) step * recipe.sampling().batch() + index, sets.size()));
    patch.fill(set.get(random.nextInt(set.size())), augmenter, random);
    return patch;
  }
}
