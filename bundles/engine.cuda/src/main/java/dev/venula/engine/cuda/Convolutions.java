package dev.venula.engine.cuda;

import dev.venula.api.VenulaException;
import dev.venula.api.network.Window;
import dev.venula.engine.cuda.Tactic.Table;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Outlet;
import dev.venula.engine.plan.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudnn.cudnnContext;
import org.bytedeco.javacpp.LongPointer;

/**
 * Lists the tactics for each convolution of a plan, has one chosen, and keeps the weights arranged
 * for it.
 */
final class Convolutions {
  /** cuDNN's first few suggestions nearly always hold the fastest. */
  private static final int WAYS_TRIED = 4;

  /** Folding pays until a pixel has about as many channels as a tensor core's tile. */
  private static final int TILE_CHANNELS = 64;

  private static final int MAX_FOLDED_CHANNELS = 320;

  private final cudnnContext cudnn;
  private final Launch launch;
  private final Tuner tuner;
  private final Buffer weights;
  private final List<Table> weightTables = new ArrayList<>();
  private final List<Table> gradientTables = new ArrayList<>();

  Convolutions(cudnnContext cudnn, Launch launch, Tuner tuner, Buffer weights) {
    this.cudnn = cudnn;
    this.launch = launch;
    this.tuner = tuner;
    this.weights = weights;
  }

  Runnable convolve(Filter filter, View<Buffer> source, List<Outlet<Buffer>> outlets) {
    List<Runnable> steps = new ArrayList<>();
    View<Buffer> in = packed(source, "x", steps);
    Stream<Tactic> tactics =
        filter.isTransposed()
            ? transposed(filter, in, outlets)
            : folds(filter, in).flatMap(fold -> forward(filter, fold, in, outlets));
    steps.add(choose(tactics, weightTables));
    return Launch.inOrder(steps);
  }

  Runnable differentiate(Filter filter, View<Buffer> source, View<Buffer> outGradient) {
    List<Runnable> steps = new ArrayList<>();
    View<Buffer> x = packed(source, "x", steps);
    View<Buffer> y = packed(outGradient, "y", steps);
    steps.add(
        choose(
            folds(filter, x)
                .flatMap(
                    fold -> {
                      Table table = table(Arrangement.folded(filter, fold));
                      CudnnGraph graph =
                          graph()
                              .convolve(
                                  Solve.WEIGHTS,
                                  table.arrangement(),
                                  folded(x, fold),
                                  table.values(),
                                  folded(y, fold),
                                  false);
                      return tactics("gradient/" + fold, graph, List.of(), table);
                    }),
            gradientTables));
    return Launch.inOrder(steps);
  }

  /** Arranges the network's weights for every convolution so far. */
  Runnable packWeights() {
    return overTables("packWeights", weightTables, weights);
  }

  /** Adds the arranged gradients of every convolution so far to the network's. */
  Runnable unpackGradients(Buffer gradients) {
    return overTables("unpackGradients", gradientTables, gradients);
  }

  private Stream<Tactic> forward(
      Filter filter, int fold, View<Buffer> in, List<Outlet<Buffer>> outlets) {
    Arrangement kernel = Arrangement.folded(filter, fold);
    Table table = table(kernel);
    View<Buffer> x = folded(in, fold);
    Outlet<Buffer> outlet = outlets.get(0);
    View<Buffer> out = outlet.view();
    List<Supplier<Stream<Tactic>>> kinds = new ArrayList<>();
    if (outlets.size() == 1 && out.isPacked() && outlet.slope() == 0) {
      Table biases = table(Arrangement.biases(filter, fold));
      kinds.add(
          () ->
              tactics(
                  "fused/" + fold,
                  graph()
                      .convolveAndRectify(
                          kernel, x, table.values(), biases.values(), folded(out, fold)),
                  List.of(),
                  table,
                  biases));
    }
    if (outlets.size() == 1 && out.isPacked() && !filter.hasBiases()) {
      kinds.add(
          () ->
              tactics(
                  "bare/" + fold,
                  graph()
                      .convolve(
                          Solve.Y,
                          kernel,
                          x,
                          table.values(),
                          folded(out, fold),
                          outlet.accumulate()),
                  List.of(),
                  table));
    }
    kinds.add(
        () -> {
          View<Buffer> sums =
              launch.scratch("y", out.batch(), out.height(), out.width(), filter.outputs());
          return tactics(
              "finished/" + fold,
              graph().convolve(Solve.Y, kernel, x, table.values(), folded(sums, fold), false),
              finish(filter, sums, 1, outlets),
              table);
        });
    return kinds.stream().flatMap(Supplier::get);
  }

  private Stream<Tactic> transposed(Filter filter, View<Buffer> in, List<Outlet<Buffer>> outlets) {
    Window window = filter.window();
    if (window.size() == window.stride() && window.dilation() == 1) {
      Table table = table(Arrangement.byCell(filter));
      View<Buffer> sums =
          launch.scratch(
              "y", in.batch(), in.height(), in.width(), window.taps() * filter.outputs());
      CudnnGraph graph =
          graph().convolve(Solve.Y, table.arrangement(), in, table.values(), sums, false);
      return tactics("cells", graph, finish(filter, sums, window.stride(), outlets), table);
    }
    Table table = table(Arrangement.reversed(filter));
    View<Buffer> sums =
        launch.scratch(
            "y",
            in.batch(),
            in.height() * window.stride(),
            in.width() * window.stride(),
            filter.outputs());
    CudnnGraph graph =
        graph().convolve(Solve.X, table.arrangement(), sums, table.values(), in, false);
    return tactics("reversed", graph, finish(filter, sums, 1, outlets), table);
  }

  private List<Runnable> finish(
      Filter filter, View<Buffer> sums, int factor, List<Outlet<Buffer>> outlets) {
    Buffer biases = launch.upload(filter.biases());
    return outlets.stream()
        .map(
            outlet ->
                launch.overPixels(
                    "finishConvolution",
                    outlet.view(),
                    sums.slice(outlet.firstChannel(), outlet.view().channels()),
                    factor,
                    biases.skip((long) outlet.firstChannel() * Integer.BYTES),
                    weights,
                    outlet.slope(),
                    outlet.accumulate() ? 1 : 0))
        .toList();
  }

  private Stream<Integer> folds(Filter filter, View<Buffer> in) {
    Window window = filter.window();
    // Float32 does not run on tensor cores, so for it a fold's zeros are pure cost.
    boolean foldable =
        launch.storage() == Storage.BFLOAT16 && window.stride() == 1 && window.dilation() == 1;
    int narrow = Math.min(filter.inputs(), filter.outputs());
    int wide = Math.max(filter.inputs(), filter.outputs());
    return Stream.iterate(
        1,
        fold ->
            fold == 1
                || (foldable
                    && in.width() % fold == 0
                    && fold / 2 * narrow < TILE_CHANNELS
                    && fold * wide <= MAX_FOLDED_CHANNELS),
        fold -> 2 * fold);
  }

  private static View<Buffer> folded(View<Buffer> packed, int fold) {
    int channels = packed.channels() * fold;
    return new View<>(
        packed.memory(),
        packed.batch(),
        packed.height(),
        packed.width() / fold,
        channels,
        packed.offset(),
        channels);
  }

  /**
   * The view itself, or a copy without the other channels between its pixels, which most of cuDNN's
   * kernels need.
   */
  private View<Buffer> packed(View<Buffer> view, String use, List<Runnable> steps) {
    if (view.isPacked()) {
      return view;
    }
    View<Buffer> copy =
        launch.scratch(use, view.batch(), view.height(), view.width(), view.channels());
    steps.add(launch.overPixels("relu", copy, view, Outlet.LINEAR));
    return copy;
  }

  private static Stream<Tactic> tactics(
      String name, CudnnGraph graph, List<Runnable> after, Table... tables) {
    return graph
        .ways()
        .limit(WAYS_TRIED)
        .map(
            way ->
                new Tactic(
                    name,
                    Launch.inOrder(Stream.concat(Stream.of(way), after.stream()).toList()),
                    List.of(tables)));
  }

  private Runnable choose(Stream<Tactic> tactics, List<Table> tables) {
    Tactic chosen =
        tuner
            .choose(tactics, launch)
            .orElseThrow(
                () ->
                    new VenulaException(
                        "cuDNN has no way to run one of the network's convolutions on this card"));
    tables.addAll(chosen.tables());
    return chosen.step();
  }

  private CudnnGraph graph() {
    return new CudnnGraph(cudnn, launch);
  }

  private Table table(Arrangement arrangement) {
    return new Table(
        arrangement,
        arrangement.in(
            launch.scope().allocate((long) arrangement.size() * launch.storage().bytes)));
  }

  /** Each entry is the struct {@code Table} of {@code layers.cu}. */
  private Runnable overTables(String kernel, List<Table> tables, Buffer network) {
    long[] entries =
        tables.stream()
            .flatMapToLong(
                table ->
                    LongStream.of(
                        launch.upload(table.arrangement().positions()).address(),
                        launch.address(table.values()),
                        table.arrangement().size()))
            .toArray();
    Buffer list = launch.scope().allocate((long) entries.length * Long.BYTES);
    return tables.isEmpty()
        ? () -> {}
        : launch.overTables(
            kernel, tables.size(), launch.queue().upload(new LongPointer(entries), list), network);
  }
}
