package dev.venula.engine.cpu;

import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.PluginId;
import dev.venula.engine.plan.PlannedSession;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Runs networks in pure Java. All its sessions share one pool of threads. */
@Component(service = Engine.class, property = "service.ranking:Integer=100")
@PluginId("cpu")
public final class CpuEngine implements Engine, AutoCloseable {
  private final Workers workers;
  private final Loops loops;

  /** Uses as many threads as the framework property {@code venula.threads} says, or every core. */
  @Activate
  public CpuEngine(BundleContext context) {
    this(
        Optional.ofNullable(context.getProperty("venula.threads"))
            .map(Integer::parseInt)
            .orElse(Runtime.getRuntime().availableProcessors()));
    // Plain loops would be compiled for the rehearsal's short runs, and stay the slower for it.
    if (!(loops instanceof PlainLoops)) {
      workers.inBackground(() -> Rehearsal.of(loops));
    }
  }

  public CpuEngine(int threads) {
    this(threads, Loops.fastest());
  }

  CpuEngine(int threads, Loops loops) {
    this.workers = new Workers(threads);
    this.loops = loops;
  }

  @Override
  public InferenceSession openInference(Weights weights) {
    return PlannedSession.inference(weights, this::device);
  }

  @Override
  public TrainingSession openTraining(Weights weights, Precision precision) {
    return PlannedSession.training(weights, this::device);
  }

  @Deactivate
  @Override
  public void close() {
    workers.close();
  }

  private CpuDevice device(Weights weights) {
    return new CpuDevice(new Context(workers, loops, weights));
  }
}
