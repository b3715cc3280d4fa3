package dev.venula.engine.dl4j;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** Runs every operation on ND4J, whose natives are unpacked when the first session opens. */
@Component(property = "service.ranking:Integer=0")
@PluginId("dl4j")
public final class Dl4jEngine implements Engine {
  private final Nd4jThread thread;

  @Activate
  public Dl4jEngine(BundleContext context) {
    this(() -> threads(context.getProperty("venula.threads")));
  }

  Dl4jEngine(Supplier<Integer> threads) {
    thread = new Nd4jThread(threads);
  }

  @Override
  public Optional<String> whyUnavailable() {
    return ModuleLayer.boot().findModule("jdk.unsupported").isEmpty()
        ? Optional.of("ND4J needs the module jdk.unsupported, which this Java lacks")
        : thread.loadFailure();
  }

  @Override
  public InferenceSession openInference(Weights weights) {
    return new Session(thread, weights);
  }

  @Override
  public TrainingSession openTraining(Weights weights, Precision precision) {
    return new Session(thread, weights);
  }

  private static int threads(@Nullable String setting) {
    return setting == null
        ? Runtime.getRuntime().availableProcessors()
        : Math.max(1, Settings.of("venula.threads", setting).integer("venula.threads"));
  }
}
