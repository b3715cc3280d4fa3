package dev.venula.engine.cuda;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.engine.Precision;
import dev.venula.api.engine.TrainingSession;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Operation.MaxPool;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Lease;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Plugins;
import dev.venula.engine.plan.PlannedSession;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Runs networks on an NVIDIA card. It touches no native code until it is first asked whether it
 * works.
 */
@Component(property = "service.ranking:Integer=200")
@PluginId("cuda")
public final class CudaEngine implements Engine {
  /** The kernels give each pixel one block at most, and each of its 256 threads eight channels. */
  private static final int MAX_CHANNELS = 2048;

  /**
   * The winning tap of a max-pool is stored like an activation, and bfloat16 counts exactly to 256.
   */
  private static final int MAX_POOL_TAPS = 256;

  private final Plugins plugins;
  private final CudaLibraries libraries;
  private final Tuner tuner;
  private @Nullable Gpu gpu;
  private @Nullable String problem;

  /** Looks for CUDA first where the framework property {@code venula.cuda.path} says. */
  @Activate
  public CudaEngine(@Reference Plugins plugins, BundleContext context) {
    this(plugins, Optional.ofNullable(context.getProperty(CudaLibraries.SETTING)));
  }

  public CudaEngine(Plugins plugins, Optional<String> libraryPath) {
    this(plugins, new CudaLibraries(libraryPath, System.getenv(), Path.of("/")), Tuner::fastest);
  }

  CudaEngine(Plugins plugins, CudaLibraries libraries, Tuner tuner) {
    this.plugins = plugins;
    this.libraries = libraries;
    this.tuner = tuner;
  }

  @Override
  public synchronized Optional<String> whyUnavailable() {
    if (gpu == null && problem == null) {
      try {
        libraries.load();
        Gpu found = new Gpu();
        try (Lease<Engine> cpu = plugins.lease(Engine.class, Choice.of("cpu"))) {
          StartUpCheck.compare(
              weights -> train(found, weights, Precision.FLOAT32),
              weights -> cpu.call(engine -> engine.openTraining(weights, Precision.FLOAT32)));
        }
        gpu = found;
      } catch (InvalidRequestException cpuEngineAbsent) {
        return Optional.of("it needs the cpu engine to check itself against");
      } catch (VenulaException e) {
        problem = e.getMessage();
      } catch (LinkageError e) {
        problem = "a CUDA library could not be loaded: " + e.getMessage();
      }
    }
    return Optional.ofNullable(problem);
  }

  @Override
  public Optional<String> whyDeclined(Network network) {
    for (Node node : network.nodes()) {
      if (network.shape(node).channels() > MAX_CHANNELS) {
        return Optional.of(
            "node " + network.name(node) + " has more than " + MAX_CHANNELS + " channels");
      }
      if (node.operation() instanceof MaxPool pool && pool.window().taps() > MAX_POOL_TAPS) {
        return Optional.of(
            "node " + network.name(node) + " pools more than " + MAX_POOL_TAPS + " pixels");
      }
    }
    return Optional.empty();
  }

  @Override
  public InferenceSession openInference(Weights weights) {
    // Each photo may have a size of its own, so timing the alternatives would cost more than it
    // saves.
    return PlannedSession.inference(
        weights, folded -> new CudaDevice(gpu(), Storage.FLOAT32, Tuner::first, folded));
  }

  @Override
  public TrainingSession openTraining(Weights weights, Precision precision) {
    return train(gpu(), weights, precision);
  }

  private TrainingSession train(Gpu on, Weights weights, Precision precision) {
    Storage storage =
        precision == Precision.MIXED && on.hasBfloat16() ? Storage.BFLOAT16 : Storage.FLOAT32;
    return new CudaTraining(weights.network(), new CudaDevice(on, storage, tuner, weights));
  }

  private synchronized Gpu gpu() {
    whyUnavailable()
        .ifPresent(
            reason -> {
              throw new VenulaException("engine cuda: " + reason);
            });
    return Objects.requireNonNull(gpu);
  }
}
