package dev.venula.testkit;

import java.util.function.DoubleUnaryOperator;

/** A channels-last tensor in float64. A side or a channel count of 1 is broadcast when read. */
final class Grid {
  /** A value for each place in a grid. */
  interface Formula {
    double at(int image, int y, int x, int channel);
  }

  final int batch;
  final int height;
  final int width;
  final int channels;
  final double[] values;

  Grid(int batch, int height, int width, int channels, Formula formula) {
    this.batch = batch;
    this.height = height;
    this.width = width;
    this.channels = channels;
    values = new double[batch * height * width * channels];
    for (int n = 0, at = 0; n < batch; n++) {
      for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
          for (int c = 0; c < channels; c++) {
            values[at++] = formula.at(n, y, x, c);
          }
        }
      }
    }
  }

  boolean contains(int y, int x) {
    return y >= 0 && y < height && x >= 0 && x < width;
  }

  int index(int image, int y, int x, int channel) {
    int row = image * height + (height == 1 ? 0 : y);
    return (row * width + (width == 1 ? 0 : x)) * channels + (channels == 1 ? 0 : channel);
  }

  double get(int image, int y, int x, int channel) {
    return values[index(image, y, x, channel)];
  }

  /** The mean of a function of one channel's values, over all images. */
  double mean(int channel, DoubleUnaryOperator function) {
    double sum = 0;
    for (int at = channel; at < values.length; at += channels) {
      sum += function.applyAsDouble(values[at]);
    }
    return sum / (batch * height * width);
  }
}
