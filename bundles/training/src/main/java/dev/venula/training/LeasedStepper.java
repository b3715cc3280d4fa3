package dev.venula.training;

import dev.venula.api.engine.Batch;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.Stepper;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.plugin.Lease;

/**
 * A training session and its stepper: the engine's own if it takes the method over, else the
 * host's. Every call goes through the engine's lease, so that a failure or a hang names its bundle.
 */
final class LeasedStepper implements Stepper, AutoCloseable {
  private final Lease<Engine> engine;
  private final TrainingSession session;
  private final Stepper stepper;

  LeasedStepper(Lease<Engine> engine, Precision precision, Method method, TrainingState from) {
    this.engine = engine;
    TrainingSession opened = engine.call(plugin -> plugin.openTraining(from.weights(), precision));
    session = opened;
    try {
      stepper =
          method
              .rule()
              .flatMap(rule -> engine.call(unused -> opened.takeOver(rule, from)))
              .orElseGet(() -> new HostStepper(opened, method, from));
    } catch (RuntimeException e) {
      opened.close();
      throw e;
    }
  }

  @Override
  public void step(Batch batch, float learningRate, int seed) {
    run(() -> stepper.step(batch, learningRate, seed));
  }

  @Override
  public double meanLoss() {
    return engine.call(unused -> stepper.meanLoss());
  }

  @Override
  public TrainingState state() {
    return engine.call(unused -> stepper.state());
  }

  @Override
  public void close() {
    run(session::close);
  }

  private void run(Runnable work) {
    engine.call(
        unused -> {
          work.run();
          return work;
        });
  }
}
