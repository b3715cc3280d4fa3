package dev.venula.engine.cpu;

import dev.venula.engine.plan.Gate;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.View;
import java.util.List;

/**
 * Where a convolution's input gradient goes. It passes the gates while it is still in the cache.
 *
 * @param values the input itself, which tells where each gate is open
 */
record Backflow(Context context, Outlet<float[]> outlet, View<float[]> values, List<Gate> gates) {
  /** Gates {@code count} finished pixels, and adds them to the one pixel of {@code sums}. */
  void gate(int pixel, int count, Strip sums) {
    for (Gate gate : gates) {
      Strip gradient = Strip.of(outlet.view(), pixel).shift(gate.firstChannel());
      context.loops.gate(
          gradient,
          Strip.of(values, pixel).shift(gate.firstChannel()),
          gate.slope(),
          gradient,
          sums.shift(gate.firstChannel()),
          count,
          gate.channels());
    }
  }

  void setBiasGradients(Strip sums) {
    for (Gate gate : gates) {
      context.setGradients(gate.biases(), channel -> sums.get(0, gate.firstChannel() + channel));
    }
  }
}
