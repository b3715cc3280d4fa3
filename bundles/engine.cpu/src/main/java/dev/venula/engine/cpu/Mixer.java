package dev.venula.engine.cpu;

import dev.venula.engine.cpu.Scratch.Use;
import dev.venula.engine.plan.Mixing;
import dev.venula.engine.plan.Mixing.Term;
import dev.venula.engine.plan.View;
import java.util.Arrays;

/**
 * Applies linear maps along rows, columns and channels, one axis after another for each output row.
 */
record Mixer(Context context, Mixing rows, Mixing columns, Mixing channels) {
  void mix(View<float[]> in, View<float[]> out) {
    int depth = in.channels();
    boolean keepsChannels = channels.isIdentity();
    context.workers.forEach(
        out.rows(),
        (row, scratch) -> {
          Strip factor = scratch.get(Use.EDGE, 1, depth).withPitch(0);
          Strip blended = scratch.get(Use.ROWS, in.width(), depth);
          blended.clear(in.width(), depth);
          for (Term term : rows.terms().get(row % out.height())) {
            addScaled(
                Strip.of(in, row / out.height(), term.input(), 0),
                term.weight(),
                factor,
                blended,
                in.width(),
                depth);
          }
          Strip to = Strip.of(out, row * out.width());
          Strip resized = keepsChannels ? to : scratch.get(Use.OUTPUTS, out.width(), depth);
          resized.clear(out.width(), depth);
          for (int x = 0; x < out.width(); x++) {
            for (Term term : columns.terms().get(x)) {
              addScaled(
                  blended.skip(term.input()), term.weight(), factor, resized.skip(x), 1, depth);
            }
          }
          if (!keepsChannels) {
            mixChannels(resized, to, out.width(), out.channels());
          }
        });
  }

  private void addScaled(Strip from, float weight, Strip factor, Strip to, int count, int depth) {
    Arrays.fill(factor.data(), factor.at(), factor.at() + depth, weight);
    context.loops.multiplyAdd(from, factor, to, to, count, depth);
  }

  private void mixChannels(Strip from, Strip to, int count, int outputs) {
    to.clear(count, outputs);
    for (int channel = 0; channel < outputs; channel++) {
      for (Term term : channels.terms().get(channel)) {
        for (int x = 0; x < count; x++) {
          to.set(x, channel, to.get(x, channel) + term.weight() * from.get(x, term.input()));
        }
      }
    }
  }
}
