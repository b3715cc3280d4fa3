package dev.venula.training;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.model.Checkpoint;
import dev.venula.api.model.Provenance;
import dev.venula.api.plugin.Lease;
import dev.venula.api.train.Loss;
import dev.venula.api.train.Optimiser;
import dev.venula.api.train.TrainingStatus.State;
import dev.venula.workers.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** One stretch of a run, from taking its leases to letting them go. */
final class Attempt {
  private final Services services;
  private final Plan plan;
  private final Progress progress;
  private final BooleanSupplier cancelled;
  private final List<Lease<?>> leases = new ArrayList<>();
  private Optional<String> lost = Optional.empty();

  Attempt(Services services, Plan plan, Progress progress, BooleanSupplier cancelled) {
    this.services = services;
    this.plan = plan;
    this.progress = progress;
    this.cancelled = cancelled;
  }

  /** Trains from the checkpoint, if given one, and reports how that ended. */
  void run(Optional<Checkpoint> saved) {
    State end = State.FAILED;
    Optional<String> reason = Optional.of("an error in the Java runtime");
    try (Workers workers = new Workers("venula-training-worker", Integer.MAX_VALUE)) {
      end =
          train(saved, workers)
              ? State.FINISHED
              : lost.isPresent() ? State.PAUSED : State.CANCELLED;
      reason = end == State.PAUSED ? lost : Optional.empty();
    } catch (CancellationException e) {
      end = State.CANCELLED;
      reason = Optional.empty();
    } catch (RuntimeException | LinkageError e) {
      end = lost.isPresent() ? State.PAUSED : State.FAILED;
      reason =
          lost.or(
              () ->
                  Optional.ofNullable(
                      e instanceof VenulaException ? e.getMessage() : e.toString()));
    } catch (OutOfMemoryError e) {
      reason =
          Optional.of(
              "out of memory: Java may use %d MB; raise -Xmx, or lower batch, patch or variants"
                  .formatted(Runtime.getRuntime().maxMemory() >> 20));
    } finally {
      progress.enter(end, reason);
    }
  }

  private boolean train(Optional<Checkpoint> saved, Workers workers) {
    List<Provenance.Source> data = plan.data(workers);
    if (saved
        .filter(checkpoint -> !checkpoint.best().provenance().data().equals(data))
        .isPresent()) {
      throw new VenulaException(
          plan.request().checkpoint() + ": it was trained on other photos or labels");
    }
    List<List<Example>> examples = new Preparation(services, plan, workers, cancelled).examples();
    List<Float> balance = Example.balance(examples.stream().flatMap(List::stream).toList());
    Recipe.Learning recipe = plan.recipe().learning();
    try (Lease<Engine> engine = services.engines().lease(plan.request().engine(), plan.network());
        Lease<Loss> loss = services.plugins().lease(Loss.class, recipe.loss());
        Lease<Optimiser> optimiser = services.plugins().lease(Optimiser.class, recipe.optimiser());
        Augmenter augmenter =
            new Augmenter(services.plugins(), plan.recipe().sampling().augmentation())) {
      leases.addAll(List.of(engine, loss, optimiser));
      augmenter.leases().forEach(leases::add);
      String engineId = engine.info().id();
      Checkpoint from =
          saved.orElseGet(() -> new Checkpoint(plan.model(engineId, data), untrained(optimiser)));
      Validation validation = new Validation(services, plan, engineId, workers);
      Feed feed = new Feed(plan, examples, augmenter, workers, from.state().steps());
      Method method = new Method(loss, balance, optimiser, recipe.clipNorm(), recipe.averaging());
      try (LeasedStepper stepper =
          new LeasedStepper(engine, recipe.precision(), method, from.state())) {
        return new Loop(plan, services.files(), stepper, validation, progress, from)
            .run(feed, () -> cancelled.getAsBoolean() || hasLostPlugin());
      } catch (RuntimeException e) {
        hasLostPlugin();
        throw e;
      }
    }
  }

  private TrainingState untrained(Lease<Optimiser> optimiser) {
    int arrays = optimiser.call(plugin -> plugin.memory(optimiser.settings()));
    return new TrainingState(
        0,
        plan.start(),
        plan.start(),
        Stream.generate(() -> new float[plan.network().trainableCount()]).limit(arrays).toList());
  }

  /** Notes which, while the leases are still open. */
  private boolean hasLostPlugin() {
    for (Lease<?> lease : leases) {
      if (lease.isRecalled()) {
        lost =
            Optional.of(
                "the %s %s was updated or removed"
                    .formatted(lease.info().kind(), lease.info().id()));
      }
    }
    return lost.isPresent();
  }
}
