package dev.venula.engine.cuda;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.StepRule;
import dev.venula.api.engine.Stepper;
import dev.venula.api.engine.Tensor;
import dev.venula.api.engine.TrainingState;
import dev.venula.api.network.Network;
import dev.venula.engine.plan.Plan;
import dev.venula.engine.plan.PlannedSession;
import dev.venula.engine.plan.View;
import java.util.Optional;
import java.util.function.Supplier;

/** A training session that can take whole steps on the card. */
final class CudaTraining extends PlannedSession<Buffer> {
  private final CudaDevice device;

  CudaTraining(Network network, CudaDevice device) {
    super(network, true, device);
    this.device = device;
  }

  @Override
  public Optional<Stepper> takeOver(StepRule rule, TrainingState from) {
    // The loss kernels hold a pixel's classes in one thread.
    boolean fits = from.weights().network().classes() <= View.CHANNEL_STEP;
    return fits ? Optional.of(new CudaStepper(this, device, rule, from)) : Optional.empty();
  }

  @Override
  public Plan<Buffer> planFor(Tensor photos) {
    return withAdvice(photos, () -> super.planFor(photos));
  }

  /**
   * Runs work that takes memory for a batch; if there is too little, the error says what to try.
   */
  static <R> R withAdvice(Tensor photos, Supplier<R> work) {
    try {
      return work.get();
    } catch (OutOfGpuMemory e) {
      String advice =
          photos.batch() > 1 ? "try --set batch=" + photos.batch() / 2 : "try smaller patches";
      throw new VenulaException(
          "the GPU is out of memory for batches of %d×%d×%d; %s"
              .formatted(photos.batch(), photos.height(), photos.width(), advice),
          e);
    }
  }
}
