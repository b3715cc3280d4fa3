package dev.venula.training;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Weights;
import java.lang.reflect.Proxy;
import java.util.List;

/** An engine that notes each rule that it is offered, and otherwise is another engine. */
record OfferRecorder(Engine engine, List<StepRule> offered) implements Engine {
  @Override
  public InferenceSession openInference(Weights weights) {
    return engine.openInference(weights);
  }

  @Override
  public TrainingSession openTraining(Weights weights, Precision precision) {
    TrainingSession session = engine.openTraining(weights, precision);
    return (TrainingSession)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {TrainingSession.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("takeOver")) {
                offered.add((StepRule) arguments[0]);
              }
              return method.invoke(session, arguments);
            });
  }
}
