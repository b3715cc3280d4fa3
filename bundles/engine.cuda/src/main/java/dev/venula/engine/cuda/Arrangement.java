package dev.venula.engine.cuda;

import dev.venula.api.network.Window;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.View;
import java.util.stream.IntStream;

/**
 * A filter as cuDNN is to see it: for each output, row, column and input, a position in the
 * network's weights.
 */
final class Arrangement {
  private interface Positions {
    int of(int output, int row, int column, int input);
  }

  private static final Window POINT = new Window(1, 1, 1);

  private final int outputs;
  private final Window down;
  private final Window across;
  private final int inputs;
  private final Positions positions;

  private Arrangement(int outputs, Window down, Window across, int inputs, Positions positions) {
    this.outputs = outputs;
    this.down = down;
    this.across = across;
    this.inputs = inputs;
    this.positions = positions;
  }

  /**
   * The filter between tensors whose pixels are taken {@code fold} at a time along each row, as one
   * pixel of that many times the channels. Tensor cores work on 64 channels or more at once, so a
   * narrow layer runs faster this way, zeros and all.
   */
  static Arrangement folded(Filter filter, int fold) {
    Window window = filter.window();
    int inputs = filter.inputs();
    int outputs = filter.outputs();
    int reach = (window.padding() + fold - 1) / fold;
    Window across = fold == 1 ? window : new Window(2 * reach + 1, 1, 1);
    return new Arrangement(
        fold * outputs,
        window,
        across,
        fold * inputs,
        (output, row, column, input) -> {
          int tap = (column - reach) * fold + input / inputs - output / outputs + window.padding();
          return tap < 0 || tap >= window.size()
              ? Filter.NONE
              : filter.weight(row * window.size() + tap, input % inputs, output % outputs);
        });
  }

  /** A transposed filter as the ordinary one whose input gradient it computes. */
  static Arrangement reversed(Filter filter) {
    Window window = filter.window();
    return new Arrangement(
        filter.inputs(),
        window,
        window,
        filter.outputs(),
        (narrow, row, column, wide) -> filter.weight(row * window.size() + column, narrow, wide));
  }

  /**
   * A transposed filter whose windows do not overlap, as a 1×1 filter that gives each window's
   * outputs side by side.
   */
  static Arrangement byCell(Filter filter) {
    int outputs = filter.outputs();
    return new Arrangement(
        filter.window().taps() * outputs,
        POINT,
        POINT,
        filter.inputs(),
        (output, row, column, input) -> filter.weight(output / outputs, input, output % outputs));
  }

  /** A filter's biases, once for each pixel of a fold, shaped as one pixel. */
  static Arrangement biases(Filter filter, int fold) {
    int[] biases = filter.biases();
    return new Arrangement(
        1,
        POINT,
        POINT,
        fold * biases.length,
        (one, row, column, output) -> biases[output % biases.length]);
  }

  Window down() {
    return down;
  }

  Window across() {
    return across;
  }

  int size() {
    return outputs * down.size() * across.size() * inputs;
  }

  /** The arranged weights in some memory. cuDNN shapes a filter like a batch of images. */
  View<Buffer> in(Buffer memory) {
    return new View<>(memory, outputs, down.size(), across.size(), inputs, 0, inputs);
  }

  int[] positions() {
    return IntStream.range(0, size())
        .map(
            at -> {
              int tap = at / inputs;
              return positions.of(
                  tap / across.size() / down.size(),
                  tap / across.size() % down.size(),
                  tap % across.size(),
                  at % inputs);
            })
        .toArray();
  }
}
