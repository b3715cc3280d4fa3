package dev.venula.engine.cpu;

import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.engine.cpu.Scratch.Use;
import dev.venula.engine.plan.Normalisation;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.View;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One batch norm, which remembers its batch's statistics from the forward pass to the backward. */
final class BatchNormaliser {
  private final Context context;
  private final Normalisation site;
  private final double[] means;
  private final double[] variances;

  BatchNormaliser(Context context, Normalisation site) {
    this.context = context;
    this.site = site;
    means = new double[site.channels()];
    variances = new double[site.channels()];
  }

  void forward(boolean training, View<float[]> in, View<float[]> out) {
    float[] weights = context.weights;
    if (training) {
      measure(in);
    }
    for (int c = 0; c < site.channels(); c++) {
      if (training) {
        weights[site.mean() + c] +=
            (float) ((1 - BatchNorm.MOMENTUM) * (means[c] - weights[site.mean() + c]));
        weights[site.variance() + c] +=
            (float) ((1 - BatchNorm.MOMENTUM) * (variances[c] - weights[site.variance() + c]));
      } else {
        means[c] = weights[site.mean() + c];
        variances[c] = weights[site.variance() + c];
      }
    }
    Strip gains = perChannel(in, this::gain);
    Strip shifts = perChannel(in, c -> weights[site.bias() + c] - means[c] * gain(c));
    new Pieces(context, in)
        .forEach(
            (first, count) ->
                context.loops.multiplyAdd(
                    Strip.of(in, first),
                    gains,
                    shifts,
                    Strip.of(out, first),
                    count,
                    in.channels()));
  }

  void backward(View<float[]> in, View<float[]> outGradient, View<float[]> inGradient) {
    double[][] sums = sums(in, perChannel(in, c -> -means[c]), outGradient);
    for (int c = 0; c < site.channels(); c++) {
      context.gradients[site.bias() + c] = (float) sums[0][c];
      context.gradients[site.scale() + c] = (float) (sums[1][c] / deviation(c));
    }
    IntToDoubleFunction slope =
        c -> -gain(c) * sums[1][c] / (in.pixels() * deviation(c) * deviation(c));
    Strip slopes = perChannel(in, slope);
    Strip shifts =
        perChannel(
            in, c -> -gain(c) * sums[0][c] / in.pixels() - slope.applyAsDouble(c) * means[c]);
    Strip gains = perChannel(in, this::gain);
    new Pieces(context, in)
        .forEach(
            (first, count) -> {
              Strip to = Strip.of(inGradient, first);
              context.loops.multiplyAdd(
                  Strip.of(in, first), slopes, shifts, to, count, in.channels());
              context.loops.multiplyAdd(
                  Strip.of(outGradient, first), gains, to, to, count, in.channels());
            });
  }

  /** Sums are taken around one pixel's values, so that a large mean does not swamp the variance. */
  private void measure(View<float[]> in) {
    Strip origin = Strip.of(in, 0, in.height() / 2, in.width() / 2);
    double[][] sums = sums(in, perChannel(in, c -> -origin.get(0, c)), null);
    for (int c = 0; c < site.channels(); c++) {
      double offset = sums[0][c] / in.pixels();
      means[c] = origin.get(0, c) + offset;
      variances[c] = Math.max(0, sums[1][c] / in.pixels() - offset * offset);
    }
  }

  /** With x the shifted input, and y the other tensor or else x itself: Σ y and Σ x y. */
  private double[][] sums(View<float[]> in, Strip shifts, @Nullable View<float[]> other) {
    int channels = in.channels();
    Strip ones = Strip.ones(channels);
    return new Pieces(context, in)
        .sum(
            2,
            (first, count, sums, scratch) -> {
              Strip x = scratch.get(Use.ROWS, count, channels);
              context.loops.addAndRectify(
                  Strip.of(in, first), shifts, Outlet.LINEAR, x, count, channels);
              Strip y = other == null ? x : Strip.of(other, first);
              context.loops.sumProducts(y, ones, sums, count, channels);
              context.loops.sumProducts(y, x, sums.skip(1), count, channels);
            });
  }

  private double deviation(int channel) {
    return Math.sqrt(variances[channel] + BatchNorm.EPSILON);
  }

  private double gain(int channel) {
    return context.weights[site.scale() + channel] / deviation(channel);
  }

  private Strip perChannel(View<float[]> view, IntToDoubleFunction value) {
    Strip strip = Strip.perChannel(view.channels());
    for (int c = 0; c < site.channels(); c++) {
      strip.set(0, c, (float) value.applyAsDouble(c));
    }
    return strip;
  }
}
