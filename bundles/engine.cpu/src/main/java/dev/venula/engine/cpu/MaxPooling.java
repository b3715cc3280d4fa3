package dev.venula.engine.cpu;

import dev.venula.api.network.Window;
import dev.venula.engine.plan.View;
import org.jspecify.annotations.Nullable;

/** Max-pooling, and moving values to and from the taps that won it. */
record MaxPooling(Context context, Window window) {
  /** A piece of a row should stay in the first-level cache between passes. */
  private static final int PIECE_FLOATS = 3 * 1024;

  /**
   * With no winners to note, it goes down the columns and then along the row, which shares work
   * between windows.
   */
  void pool(View<float[]> in, View<float[]> out) {
    int channels = in.channels();
    int piece = Math.max(window.size(), PIECE_FLOATS / channels / window.stride());
    context.workers.forEach(
        out.rows(),
        (row, scratch) -> {
          int top = row % out.height() * window.stride() - window.padding();
          Span down = Span.inside(top, 1, window.size(), in.height());
          for (int x = 0; x < out.width(); x += piece) {
            int count = Math.min(piece, out.width() - x);
            int left = x * window.stride() - window.padding();
            int columns = (count - 1) * window.stride() + window.size();
            Span across = Span.inside(left, 1, columns, in.width());
            Strip tallest = scratch.get(Scratch.Use.ROWS, columns, channels);
            greatest(
                Strip.of(in, row / out.height(), top + down.from(), left + across.from()),
                in.width() * in.pitch(),
                down.count(),
                tallest.skip(across.from()),
                across.count(),
                channels);
            // Repeating the edge changes no maximum.
            context.loops.copy(
                tallest.skip(across.from()).withPitch(0), tallest, across.from(), channels);
            context.loops.copy(
                tallest.skip(across.to() - 1).withPitch(0),
                tallest.skip(across.to()),
                columns - across.to(),
                channels);
            greatest(
                tallest.every(window.stride()),
                channels,
                window.size(),
                Strip.of(out, row * out.width() + x),
                count,
                channels);
          }
        });
  }

  void pool(View<float[]> in, View<float[]> out, View<float[]> winners) {
    // The windows between these columns lie wholly inside the image, so they share one list of
    // taps.
    Span inner =
        Span.inside(
            -window.padding(), window.stride(), out.width(), in.width() - window.size() + 1);
    context.workers.forEach(
        out.rows(),
        (row, scratch) -> {
          for (int x = 0; x < out.width(); ) {
            int count = inner.contains(x) ? inner.count() : 1;
            poolRun(in, out, winners, row, x, count);
            x += count;
          }
        });
  }

  void scatter(
      View<float[]> values,
      View<float[]> winners,
      @Nullable View<float[]> base,
      View<float[]> out) {
    Strip zeros = Strip.perChannel(out.channels());
    int stride = window.stride();
    boolean overlapping = window.size() > stride;
    context.workers.forEach(
        out.rows(),
        (row, scratch) -> {
          int image = row / out.height();
          Strip to = Strip.of(out, row * out.width());
          Strip under = base == null ? zeros : Strip.of(base, row * out.width());
          if (overlapping) {
            context.loops.copy(under, to, out.width(), out.channels());
            under = to;
          }
          for (int tap = 0; tap < window.taps(); tap++) {
            int top = row % out.height() + window.padding() - tap / window.size();
            if (top >= 0 && top % stride == 0 && top / stride < values.height()) {
              int left = tap % window.size() - window.padding();
              Span span = Span.inside(left, stride, values.width(), out.width());
              int x = left + span.from() * stride;
              context.loops.select(
                  Strip.of(values, image, top / stride, span.from()),
                  Strip.of(winners, image, top / stride, span.from()),
                  tap,
                  under.skip(x).every(stride),
                  to.skip(x).every(stride),
                  span.count(),
                  out.channels());
            }
          }
        });
  }

  /** Only for windows that do not overlap, as only those can be unpooled. */
  void gather(View<float[]> in, View<float[]> winners, View<float[]> out) {
    Strip zeros = Strip.perChannel(out.channels());
    int size = window.size();
    context.workers.forEach(
        out.rows(),
        (row, scratch) -> {
          Strip to = Strip.of(out, row * out.width());
          for (int tap = 0; tap < window.taps(); tap++) {
            Strip candidates =
                Strip.of(in, (row * size + tap / size) * in.width() + tap % size).every(size);
            context.loops.select(
                candidates,
                Strip.of(winners, row * out.width()),
                tap,
                tap == 0 ? zeros : to,
                to,
                out.width(),
                out.channels());
          }
        });
  }

  /** The greatest of {@code candidates} values, {@code step} apart, at each pixel. */
  private void greatest(Strip from, int step, int candidates, Strip to, int count, int channels) {
    context.loops.maximum(from, from.shift(candidates > 1 ? step : 0), to, count, channels);
    for (int i = 2; i < candidates; i++) {
      context.loops.maximum(to, from.shift(i * step), to, count, channels);
    }
  }

  private void poolRun(
      View<float[]> in, View<float[]> out, View<float[]> winners, int row, int x, int count) {
    int size = window.size();
    int top = row % out.height() * window.stride() - window.padding();
    int left = x * window.stride() - window.padding();
    Span down = Span.inside(top, 1, size, in.height());
    Span across = Span.inside(left, 1, size, in.width());
    float[] taps = new float[down.count() * across.count()];
    int[] offsets = new int[taps.length];
    for (int i = 0; i < taps.length; i++) {
      int tapY = down.from() + i / across.count();
      int tapX = across.from() + i % across.count();
      taps[i] = tapY * size + tapX;
      offsets[i] = (tapY * in.width() + tapX) * in.pitch();
    }
    int pixel = row * out.width() + x;
    context.loops.maximumAndWinner(
        Strip.of(in, row / out.height(), top, left).every(window.stride()),
        offsets,
        taps,
        Strip.of(out, pixel),
        Strip.of(winners, pixel),
        count,
        out.channels());
  }
}
