package dev.venula.engine.cpu;

import dev.venula.api.network.Window;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.Reach;
import dev.venula.engine.plan.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to compute a filter. It outlives plans, so that weights are packed once for every size.
 */
abstract class Convolution {
  final Context context;
  final Loops loops;
  final Filter filter;

  final Strip biases;

  private final int[] biasPositions;
  private int packedRevision = -1;

  Convolution(Context context, Filter filter) {
    this.context = context;
    this.loops = context.loops;
    this.filter = filter;
    biasPositions = filter.biases();
    biases = Strip.perChannel(filter.outputs());
  }

  static Convolution of(Context context, Filter filter) {
    // With fewer inputs, Winograd's transforms cost more than the products that they save.
    boolean winograd =
        filter.window().equals(new Window(3, 1, 1)) && filter.usedInputs() >= View.CHANNEL_STEP;
    return winograd
        ? new WinogradConvolution(context, filter)
        : new DirectConvolution(context, filter);
  }

  final void run(View<float[]> in, List<Outlet<float[]>> outlets, Reach reach) {
    packIfStale();
    convolve(in, outlets, reach);
  }

  /**
   * A layer's backward pass, where this is its adjoint. The two have the same weights, and the
   * adjoint's gradient is theirs when the layer's input stands for its output's gradient. So one
   * reading of {@code outGradient} serves both products.
   */
  final void sweep(View<float[]> outGradient, Backflow backflow) {
    packIfStale();
    differentiate(outGradient, backflow.values(), backflow);
  }

  /**
   * Sets the gradient of each of the filter's weights, and convolves into a backflow if there is
   * one.
   */
  abstract void differentiate(
      View<float[]> in, View<float[]> outGradient, @Nullable Backflow backflow);

  /** Lays the current weights out for {@link #convolve}. */
  abstract void pack();

  abstract void convolve(View<float[]> in, List<Outlet<float[]>> outlets, Reach reach);

  /** Writes sums, with their biases and ReLUs, to the pixels from {@code pixel} on. */
  final void finish(Strip sums, List<Outlet<float[]>> outlets, int pixel, int count) {
    for (Outlet<float[]> outlet : outlets) {
      Strip to = Strip.of(outlet.view(), pixel);
      Strip addend = outlet.accumulate() ? to : biases.shift(outlet.firstChannel());
      loops.addAndRectify(
          sums.shift(outlet.firstChannel()),
          addend,
          outlet.slope(),
          to,
          count,
          outlet.view().channels());
    }
  }

  /**
   * Zeroes the pixels of a row outside a span, so that what earlier photos left there cannot affect
   * rounding.
   */
  static void clearOutside(List<Outlet<float[]>> outlets, int row, int from, int to) {
    for (Outlet<float[]> outlet : outlets) {
      View<float[]> view = outlet.view();
      Strip.of(view, row * view.width())
          .clearOutside(new Span(from, to), view.width(), view.channels());
    }
  }

  private void packIfStale() {
    if (packedRevision != context.revision) {
      for (int output = 0; output < biasPositions.length; output++) {
        biases.set(
            0,
            output,
            biasPositions[output] == Filter.NONE ? 0 : context.weights[biasPositions[output]]);
      }
      pack();
      packedRevision = context.revision;
    }
  }
}
