package dev.venula.engine.plan;

import dev.venula.api.network.Operation;
import dev.venula.api.network.Operation.UpConv;
import dev.venula.api.network.Window;

/**
 * A 4×4 transposed convolution of stride 2 as a 3×3 convolution, with a channel for each filter at
 * each place in a 2×2 cell, and then a step that moves those channels to their places. With few
 * filters, that fills vectors which would be nearly empty.
 */
final class SubPixels {
  static final int PLACES = 4;

  private static final Window WINDOW = new Window(4, 2, 1);

  /** Up to here, all the places' channels fit one wide vector. */
  private static final int MAX_FILTERS = 4;

  private SubPixels() {}

  static boolean suit(Operation operation) {
    return operation instanceof UpConv up
        && up.window().equals(WINDOW)
        && up.filters() <= MAX_FILTERS;
  }

  /** The 3×3 kernel. Like the transposed one that it stands for, it is in ONNX's order. */
  static float[] kernel(float[] transposed, int filters) {
    int inputs = transposed.length / WINDOW.taps() / filters;
    float[] kernel = new float[filters * PLACES * inputs * 9];
    for (int i = 0; i < transposed.length; i++) {
      int input = i / WINDOW.taps() / filters;
      int filter = i / WINDOW.taps() % filters;
      // Where the tap lands, from the top left of the cell of the pixel that it reads.
      int y = i % WINDOW.taps() / WINDOW.size() - WINDOW.padding();
      int x = i % WINDOW.size() - WINDOW.padding();
      int place = Math.floorMod(y, 2) * 2 + Math.floorMod(x, 2);
      int tap = (1 - Math.floorDiv(y, 2)) * 3 + 1 - Math.floorDiv(x, 2);
      kernel[((filter * PLACES + place) * inputs + input) * 9 + tap] = transposed[i];
    }
    return kernel;
  }

  /** The kernel of the 2×2 transposed convolution that moves each channel to its place. */
  static float[] placing(int filters) {
    float[] kernel = new float[filters * PLACES * filters * PLACES];
    for (int channel = 0; channel < filters * PLACES; channel++) {
      kernel[(channel * filters + channel / PLACES) * PLACES + channel % PLACES] = 1;
    }
    return kernel;
  }
}
