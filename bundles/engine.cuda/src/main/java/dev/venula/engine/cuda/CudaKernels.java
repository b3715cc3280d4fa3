package dev.venula.engine.cuda;

import dev.venula.api.network.Operation.BatchNorm;
import dev.venula.api.network.Operation.Dropout;
import dev.venula.api.network.Window;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Kernels;
import dev.venula.engine.plan.Mixing;
import dev.venula.engine.plan.Mixing.Term;
import dev.venula.engine.plan.Normalisation;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.Reach;
import dev.venula.engine.plan.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kernels of one plan. */
record CudaKernels(
    Launch launch, Convolutions convolutions, Buffer weights, Buffer gradients, Buffer controls)
    implements Kernels<Buffer> {
  @Override
  public Runnable convolve(
      Filter filter, View<Buffer> in, List<Outlet<Buffer>> outlets, Reach reach) {
    return convolutions.convolve(filter, in, outlets);
  }

  @Override
  public Runnable filterGradient(Filter filter, View<Buffer> in, View<Buffer> outGradient) {
    return convolutions.differentiate(filter, in, outGradient);
  }

  @Override
  public Runnable relu(float slope, View<Buffer> in, View<Buffer> out) {
    return launch.overPixels("relu", out, in, slope);
  }

  @Override
  public Runnable reluGradient(
      float slope,
      View<Buffer> out,
      View<Buffer> outGradient,
      View<Buffer> inGradient,
      int[] biases) {
    return launch.overPixels(
        "reluGradient", inGradient, out, outGradient, slope, launch.upload(biases), gradients);
  }

  @Override
  public Runnable sigmoid(View<Buffer> in, View<Buffer> out) {
    return launch.overPixels("sigmoid", out, in);
  }

  @Override
  public Runnable sigmoidGradient(
      View<Buffer> out, View<Buffer> outGradient, View<Buffer> inGradient) {
    return launch.overPixels("sigmoidGradient", inGradient, out, outGradient);
  }

  @Override
  public Runnable dropout(
      Dropout dropout, int node, int channels, View<Buffer> in, View<Buffer> out) {
    return launch.overPixels("dropout", out, in, dropout.rate(), node, channels, controls);
  }

  @Override
  public Runnable maxPool(
      Window window, View<Buffer> in, View<Buffer> out, @Nullable View<Buffer> winners) {
    return launch.overPixels(
        "maxPool", out, in, Objects.requireNonNullElse(winners, Launch.ABSENT), struct(window));
  }

  @Override
  public Runnable scatter(
      Window window,
      View<Buffer> values,
      View<Buffer> winners,
      @Nullable View<Buffer> base,
      View<Buffer> out) {
    return launch.overPixels(
        "scatter",
        out,
        values,
        winners,
        Objects.requireNonNullElse(base, Launch.ABSENT),
        struct(window));
  }

  @Override
  public Runnable gather(Window window, View<Buffer> in, View<Buffer> winners, View<Buffer> out) {
    return launch.overPixels("gather", out, in, winners, struct(window));
  }

  @Override
  public Runnable globalMax(View<Buffer> in, View<Buffer> out) {
    return launch.overPixels("globalMax", out, in, Launch.ABSENT);
  }

  @Override
  public Runnable globalMaxGradient(
      View<Buffer> in, View<Buffer> outGradient, View<Buffer> inGradient) {
    return Launch.inOrder(
        List.of(clear(inGradient), launch.overPixels("globalMax", outGradient, in, inGradient)));
  }

  @Override
  public Runnable mix(
      Mixing rows, Mixing columns, Mixing channels, View<Buffer> in, View<Buffer> out) {
    if (out.height() == 1 && in.height() > 1 && in.width() > 1) {
      // A thread sums one output, so a whole image is first summed by columns, with a thread for
      // each.
      View<Buffer> sums = launch.scratch("y", in.batch(), 1, in.width(), in.channels());
      return Launch.inOrder(
          List.of(
              mixAtOnce(
                  rows, Mixing.identity(in.width()), Mixing.identity(in.channels()), in, sums),
              mixAtOnce(Mixing.identity(1), columns, channels, sums, out)));
    }
    return mixAtOnce(rows, columns, channels, in, out);
  }

  @Override
  public Runnable normalise(
      Normalisation site, boolean training, View<Buffer> in, View<Buffer> out) {
    Buffer moments = moments(site, in);
    List<Runnable> steps = new ArrayList<>();
    Buffer sums = training ? launch.scope().allocate(moments.bytes()) : Buffer.NONE;
    if (training) {
      steps.add(() -> launch.queue().zero(sums));
      steps.add(launch.overPixels("sumMoments", in, sums));
    }
    steps.add(
        launch.overIndices(
            "settleMoments",
            site.channels(),
            moments,
            in,
            sums,
            struct(site),
            weights,
            BatchNorm.MOMENTUM,
            BatchNorm.EPSILON));
    steps.add(launch.overPixels("normalise", out, in, moments, struct(site), weights));
    return Launch.inOrder(steps);
  }

  @Override
  public Runnable normaliseGradient(
      Normalisation site, View<Buffer> in, View<Buffer> outGradient, View<Buffer> inGradient) {
    Buffer moments = moments(site, in);
    return Launch.inOrder(
        List.of(
            launch.overPixels(
                "sumNormalGradients", in, outGradient, moments, struct(site), gradients),
            launch.overPixels(
                "normaliseGradient",
                inGradient,
                in,
                outGradient,
                moments,
                struct(site),
                weights,
                gradients)));
  }

  @Override
  public Runnable add(View<Buffer> a, View<Buffer> b, View<Buffer> out) {
    return launch.overPixels("add", out, a, b);
  }

  @Override
  public Runnable multiply(View<Buffer> a, View<Buffer> b, View<Buffer> out) {
    return launch.overPixels("multiply", out, a, b);
  }

  @Override
  public Runnable clear(View<Buffer> out) {
    return launch.overPixels("clear", out);
  }

  @Override
  public Runnable beforeForward() {
    return convolutions.packWeights();
  }

  @Override
  public Runnable beforeBackward() {
    // Kernels add their shares of a weight's gradient atomically.
    return () -> launch.queue().zero(gradients);
  }

  @Override
  public Runnable afterBackward() {
    return convolutions.unpackGradients(gradients);
  }

  private Runnable mixAtOnce(
      Mixing rows, Mixing columns, Mixing channels, View<Buffer> in, View<Buffer> out) {
    return launch.overPixels(
        "mix",
        out,
        in,
        starts(rows),
        terms(rows),
        starts(columns),
        terms(columns),
        starts(channels),
        channels.isIdentity() ? Buffer.NONE : terms(channels));
  }

  private Buffer starts(Mixing mixing) {
    int[] starts =
        IntStream.concat(IntStream.of(0), mixing.terms().stream().mapToInt(List::size)).toArray();
    Arrays.parallelPrefix(starts, Integer::sum);
    return launch.upload(starts);
  }

  private Buffer terms(Mixing mixing) {
    Stream<Term> terms = mixing.terms().stream().flatMap(List::stream);
    return launch.upload(
        terms
            .flatMapToInt(
                term -> IntStream.of(term.input(), Float.floatToRawIntBits(term.weight())))
            .toArray());
  }

  /** Where a batch norm keeps its batch's moments from the forward pass to the backward. */
  private Buffer moments(Normalisation site, View<Buffer> in) {
    return launch.scope().scratch(site.toString(), 2L * in.channels() * Float.BYTES);
  }

  private static List<Integer> struct(Window window) {
    return List.of(window.size(), window.stride(), window.padding());
  }

  private static List<Integer> struct(Normalisation site) {
    return List.of(site.channels(), site.scale(), site.bias(), site.mean(), site.variance());
  }
}
