package dev.venula.testkit;

import dev.venula.api.network.Operation.Conv;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Window;
import java.util.List;
import java.util.stream.IntStream;

/** What each operation computes, one value at a time, written to be read rather than to be fast. */
final class Formulas {
  /** Values this close are equal but for float64's rounding. */
  static final double TIE = 1e-12;

  private Formulas() {}

  static Grid.Formula conv(Grid in, Conv conv, double[] kernel, double[] bias) {
    Window window = conv.window();
    int taps = window.taps();
    int depth = in.channels / conv.groups();
    return (n, y, x, filter) -> {
      int firstChannel = filter / (conv.filters() / conv.groups()) * depth;
      double sum = bias[filter];
      for (int tap = 0; tap < taps; tap++) {
        int fromY = source(window, y, tap / window.size());
        int fromX = source(window, x, tap % window.size());
        if (in.contains(fromY, fromX)) {
          int pixel = in.index(n, fromY, fromX, firstChannel);
          for (int c = 0; c < depth; c++) {
            sum += in.values[pixel + c] * kernel[(filter * depth + c) * taps + tap];
          }
        }
      }
      return sum;
    };
  }

  static Grid.Formula upConv(Grid in, UpConv upConv, double[] kernel, double[] bias) {
    Window window = upConv.window();
    int stride = window.stride();
    return (n, y, x, filter) -> {
      double sum = bias[filter];
      for (int tap = 0; tap < window.taps(); tap++) {
        int top = y + window.padding() - tap / window.size();
        int left = x + window.padding() - tap % window.size();
        if (top % stride == 0 && left % stride == 0 && in.contains(top / stride, left / stride)) {
          int pixel = in.index(n, top / stride, left / stride, 0);
          for (int c = 0; c < in.channels; c++) {
            sum +=
                in.values[pixel + c]
                    * kernel[(c * upConv.filters() + filter) * window.taps() + tap];
          }
        }
      }
      return sum;
    };
  }

  /** Where in the grid a window's taps fall, in reading order and leaving out the padding. */
  static IntStream taps(Grid in, Window window, int n, int y, int x, int channel) {
    IntStream.Builder places = IntStream.builder();
    for (int tap = 0; tap < window.taps(); tap++) {
      int fromY = source(window, y, tap / window.size());
      int fromX = source(window, x, tap % window.size());
      if (in.contains(fromY, fromX)) {
        places.add(in.index(n, fromY, fromX, channel));
      }
    }
    return places.build();
  }

  /** Where in the grid all the pixels of one image's channel are. */
  static IntStream plane(Grid in, int n, int channel) {
    return IntStream.range(0, in.height * in.width)
        .map(pixel -> in.index(n, pixel / in.width, pixel % in.width, channel));
  }

  /** The first of the places that holds the largest value. */
  static int winner(Grid in, IntStream places) {
    return places.reduce((a, b) -> in.values[b] > in.values[a] + TIE ? b : a).orElseThrow();
  }

  static double sum(Grid in, IntStream places) {
    return places.mapToDouble(at -> in.values[at]).sum();
  }

  static Grid.Formula unpool(Grid in, Grid beforePool, Window window) {
    int size = window.size();
    return (n, y, x, c) ->
        winner(beforePool, taps(beforePool, window, n, y / size, x / size, c))
                == beforePool.index(n, y, x, c)
            ? in.get(n, y / size, x / size, c)
            : 0;
  }

  static Grid.Formula upsample(Grid in, int factor) {
    return (n, y, x, c) -> {
      double fromY = Math.max(0, (y + 0.5) / factor - 0.5);
      double fromX = Math.max(0, (x + 0.5) / factor - 0.5);
      int top = (int) fromY;
      int left = (int) fromX;
      int bottom = Math.min(top + 1, in.height - 1);
      int right = Math.min(left + 1, in.width - 1);
      return mix(
          mix(in.get(n, top, left, c), in.get(n, top, right, c), fromX - left),
          mix(in.get(n, bottom, left, c), in.get(n, bottom, right, c), fromX - left),
          fromY - top);
    };
  }

  static Grid.Formula concat(List<Grid> parts) {
    return (n, y, x, channel) -> {
      int part = 0;
      int c = channel;
      while (c >= parts.get(part).channels) {
        c -= parts.get(part++).channels;
      }
      return parts.get(part).get(n, y, x, c);
    };
  }

  static double mix(double a, double b, double shareOfB) {
    return a + (b - a) * shareOfB;
  }

  private static int source(Window window, int output, int tap) {
    return output * window.stride() - window.padding() + tap * window.dilation();
  }
}
