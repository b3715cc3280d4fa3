package dev.venula.engine.cpu;

import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Window;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Kernels;
import dev.venula.engine.plan.Mixing;
import dev.venula.engine.plan.Normalisation;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.Reach;
import dev.venula.engine.plan.Sweeper;
import dev.venula.engine.plan.View;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kernels of one session. The simple ones are here, and the others in classes of their own. */
final class CpuKernels implements Kernels<float[]> {
  private final Context context;
  private final Loops loops;
  private final Map<Filter, Convolution> convolutions = new HashMap<>();
  private final Map<Normalisation, BatchNormaliser> normalisers = new HashMap<>();

  CpuKernels(Context context) {
    this.context = context;
    this.loops = context.loops;
  }

  @Override
  public Runnable convolve(
      Filter filter, View<float[]> in, List<Outlet<float[]>> outlets, Reach reach) {
    Convolution convolution = convolution(filter);
    return () -> convolution.run(in, outlets, reach);
  }

  @Override
  public Runnable filterGradient(Filter filter, View<float[]> in, View<float[]> outGradient) {
    Convolution convolution = convolution(filter);
    return () -> convolution.differentiate(in, outGradient, null);
  }

  @Override
  public Optional<Sweeper<float[]>> sweeper() {
    return Optional.of(
        (adjoint, outGradient, in, inGradient, gates) -> {
          Convolution convolution = convolution(adjoint);
          Backflow backflow = new Backflow(context, inGradient, in, gates);
          return () -> convolution.sweep(outGradient, backflow);
        });
  }

  @Override
  public Runnable relu(float slope, View<float[]> in, View<float[]> out) {
    Strip zeros = Strip.perChannel(out.channels());
    return inPieces(
        out,
        (first, count) ->
            loops.addAndRectify(
                Strip.of(in, first), zeros, slope, Strip.of(out, first), count, out.channels()));
  }

  @Override
  public Runnable reluGradient(
      float slope,
      View<float[]> out,
      View<float[]> outGradient,
      View<float[]> inGradient,
      int[] biases) {
    int channels = out.channels();

    return () -> {
      double[] sums =
          new Pieces(context, out)
              .sum(
                  1,
                  (first, count, sum, scratch) ->
                      loops.gate(
                          Strip.of(outGradient, first),
                          Strip.of(out, first),
                          slope,
                          Strip.of(inGradient, first),
                          sum,
                          count,
                          channels))[0];
      context.setGradients(biases, channel -> sums[channel]);
    };
  }

  @Override
  public Runnable sigmoid(View<float[]> in, View<float[]> out) {
    Strip x = Strip.of(in, 0);
    // StrictMath gives the same bits before and after the JIT compiles it.
    return eachValue(
        out, (pixel, channel) -> (float) (1 / (1 + StrictMath.exp(-x.get(pixel, channel)))));
  }

  @Override
  public Runnable sigmoidGradient(
      View<float[]> out, View<float[]> outGradient, View<float[]> inGradient) {
    Strip y = Strip.of(out, 0);
    Strip gradient = Strip.of(outGradient, 0);
    return eachValue(
        inGradient,
        (pixel, channel) ->
            gradient.get(pixel, channel) * y.get(pixel, channel) * (1 - y.get(pixel, channel)));
  }

  @Override
  public Runnable dropout(
      Dropout dropout, int node, int channels, View<float[]> in, View<float[]> out) {
    return inPieces(
        out,
        (first, count) -> {
          Strip x = Strip.of(in, 0);
          Strip y = Strip.of(out, 0);
          int seed = context.seed;
          for (int pixel = first; pixel < first + count; pixel++) {
            for (int channel = 0; channel < out.channels(); channel++) {
              y.set(
                  pixel,
                  channel,
                  x.get(pixel, channel) * dropout.factor(seed, node, pixel * channels + channel));
            }
          }
        });
  }

  @Override
  public Runnable maxPool(
      Window window, View<float[]> in, View<float[]> out, @Nullable View<float[]> winners) {
    MaxPooling pooling = new MaxPooling(context, window);
    return winners == null ? () -> pooling.pool(in, out) : () -> pooling.pool(in, out, winners);
  }

  @Override
  public Runnable scatter(
      Window window,
      View<float[]> values,
      View<float[]> winners,
      @Nullable View<float[]> base,
      View<float[]> out) {
    return () -> new MaxPooling(context, window).scatter(values, winners, base, out);
  }

  @Override
  public Runnable gather(
      Window window, View<float[]> in, View<float[]> winners, View<float[]> out) {
    return () -> new MaxPooling(context, window).gather(in, winners, out);
  }

  @Override
  public Runnable globalMax(View<float[]> in, View<float[]> out) {
    return eachMaximum(
        in,
        (image, pixel, channel) ->
            Strip.of(out, image).set(0, channel, Strip.of(in, pixel).get(0, channel)));
  }

  @Override
  public Runnable globalMaxGradient(
      View<float[]> in, View<float[]> outGradient, View<float[]> inGradient) {
    Runnable clear = clear(inGradient);
    Runnable place =
        eachMaximum(
            in,
            (image, pixel, channel) ->
                Strip.of(inGradient, pixel)
                    .set(0, channel, Strip.of(outGradient, image).get(0, channel)));
    return () -> {
      clear.run();
      place.run();
    };
  }

  @Override
  public Runnable mix(
      Mixing rows, Mixing columns, Mixing channels, View<float[]> in, View<float[]> out) {
    return () -> new Mixer(context, rows, columns, channels).mix(in, out);
  }

  @Override
  public Runnable normalise(
      Normalisation site, boolean training, View<float[]> in, View<float[]> out) {
    BatchNormaliser normaliser = normaliser(site);
    return () -> normaliser.forward(training, in, out);
  }

  @Override
  public Runnable normaliseGradient(
      Normalisation site, View<float[]> in, View<float[]> outGradient, View<float[]> inGradient) {
    BatchNormaliser normaliser = normaliser(site);
    return () -> normaliser.backward(in, outGradient, inGradient);
  }

  @Override
  public Runnable add(View<float[]> a, View<float[]> b, View<float[]> out) {
    return inPieces(
        out,
        (first, count) ->
            loops.addAndRectify(
                Strip.of(a, first),
                Strip.of(b, first),
                Outlet.LINEAR,
                Strip.of(out, first),
                count,
                out.channels()));
  }

  @Override
  public Runnable multiply(View<float[]> a, View<float[]> b, View<float[]> out) {
    Strip zeros = Strip.perChannel(out.channels());
    return inPieces(
        out,
        (first, count) ->
            loops.multiplyAdd(
                Strip.of(a, first),
                Strip.of(b, first),
                zeros,
                Strip.of(out, first),
                count,
                out.channels()));
  }

  @Override
  public Runnable clear(View<float[]> out) {
    return inPieces(out, (first, count) -> Strip.of(out, first).clear(count, out.channels()));
  }

  private Convolution convolution(Filter filter) {
    return convolutions.computeIfAbsent(filter, key -> Convolution.of(context, key));
  }

  private BatchNormaliser normaliser(Normalisation site) {
    return normalisers.computeIfAbsent(site, key -> new BatchNormaliser(context, key));
  }

  private Runnable inPieces(View<float[]> view, Pieces.Work work) {
    return () -> new Pieces(context, view).forEach(work);
  }

  private interface Formula {
    float at(int pixel, int channel);
  }

  private Runnable eachValue(View<float[]> out, Formula formula) {
    Strip to = Strip.of(out, 0);
    return inPieces(
        out,
        (first, count) -> {
          for (int pixel = first; pixel < first + count; pixel++) {
            for (int channel = 0; channel < out.channels(); channel++) {
              to.set(pixel, channel, formula.at(pixel, channel));
            }
          }
        });
  }

  private interface MaximumSink {
    void accept(int image, int pixel, int channel);
  }

  /** Finds the first pixel of each image that holds each channel's maximum. */
  private Runnable eachMaximum(View<float[]> in, MaximumSink sink) {
    Strip x = Strip.of(in, 0);
    int area = in.height() * in.width();
    return () ->
        context.workers.forEach(
            in.batch(),
            (image, scratch) -> {
              int[] best = new int[in.channels()];
              Arrays.fill(best, image * area);
              for (int pixel = image * area; pixel < (image + 1) * area; pixel++) {
                for (int channel = 0; channel < best.length; channel++) {
                  if (x.get(pixel, channel) > x.get(best[channel], channel)) {
                    best[channel] = pixel;
                  }
                }
              }
              for (int channel = 0; channel < best.length; channel++) {
                sink.accept(image, best[channel], channel);
              }
            });
  }
}
