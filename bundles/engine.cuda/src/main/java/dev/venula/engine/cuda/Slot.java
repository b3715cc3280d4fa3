package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.CU_EVENT_DISABLE_TIMING;
import static org.bytedeco.cuda.global.cudart.cuEventSynchronize;

import dev.venula.api.engine.Batch;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Function;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.javacpp.BytePointer;

/**
 * The way of one batch to the card, through pinned memory and a stream of its own, and the step
 * that uses it there.
 */
final class Slot {
  /** Where the parts of a batch lie on the card. */
  record Arrived(Buffer controls, Buffer photos, Buffer targets) {}

  private final Queue compute;
  private final Queue transfer;
  private final BytePointer onHost;
  private final Buffer onCard;
  private final CUevent_st arrival;
  private final CUevent_st completion;
  private final Runnable step;

  /** Makes room for batches shaped like this one. */
  Slot(Launch launch, Batch like, Function<Arrived, List<Runnable>> steps) {
    Scope scope = launch.scope();
    long photoBytes = (long) like.photos().values().length * Float.BYTES;
    long bytes = Controls.BYTES + photoBytes + (long) like.targets().values().length * Float.BYTES;
    compute = launch.queue();
    transfer = new Queue(scope);
    onHost = scope.pinned(bytes);
    onCard = scope.allocate(bytes);
    arrival = scope.event(CU_EVENT_DISABLE_TIMING);
    completion = scope.event(CU_EVENT_DISABLE_TIMING);
    Arrived arrived =
        new Arrived(onCard, onCard.skip(Controls.BYTES), onCard.skip(Controls.BYTES + photoBytes));
    step = compute.capture(Launch.inOrder(steps.apply(arrived)), scope);
  }

  /** Waits for this slot's last step, and starts another. */
  void run(Controls controls, Batch batch) {
    Gpu.check(cuEventSynchronize(completion));
    ByteBuffer bytes = onHost.asByteBuffer().order(ByteOrder.nativeOrder());
    bytes.asIntBuffer().put(controls.words());
    bytes
        .position(Controls.BYTES)
        .asFloatBuffer()
        .put(batch.photos().values())
        .put(batch.targets().values());
    transfer.send(onHost, onCard);
    transfer.signal(arrival);
    compute.waitFor(arrival);
    step.run();
    compute.signal(completion);
  }
}
