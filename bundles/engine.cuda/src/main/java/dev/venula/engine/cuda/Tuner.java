package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.CU_EVENT_DEFAULT;
import static org.bytedeco.cuda.global.cudart.cuEventElapsedTime;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudart.CUevent_st;

/** Chooses among the tactics for a convolution. */
interface Tuner {
  /**
   * Empty only if there are no tactics. The stream is lazy, and each tactic takes milliseconds to
   * make.
   */
  Optional<Tactic> choose(Stream<Tactic> tactics, Launch launch);

  static Optional<Tactic> first(Stream<Tactic> tactics, Launch launch) {
    return tactics.findFirst();
  }

  static Optional<Tactic> fastest(Stream<Tactic> tactics, Launch launch) {
    record Timed(Tactic tactic, float milliseconds) {}
    return tactics
        .map(tactic -> new Timed(tactic, milliseconds(tactic.step(), launch.queue())))
        .min(Comparator.comparingDouble(Timed::milliseconds))
        .map(Timed::tactic);
  }

  /**
   * Times a few runs as a graph, as training will launch them, so that the host's share does not
   * count.
   */
  private static float milliseconds(Runnable step, Queue queue) {
    try (Scope scope = new Scope()) {
      Runnable runs = queue.capture(Launch.inOrder(Collections.nCopies(4, step)), scope);
      CUevent_st start = scope.event(CU_EVENT_DEFAULT);
      CUevent_st end = scope.event(CU_EVENT_DEFAULT);
      runs.run();
      queue.signal(start);
      runs.run();
      queue.signal(end);
      queue.finish();
      float[] milliseconds = new float[1];
      Gpu.check(cuEventElapsedTime(milliseconds, start, end));
      return milliseconds[0];
    }
  }
}
