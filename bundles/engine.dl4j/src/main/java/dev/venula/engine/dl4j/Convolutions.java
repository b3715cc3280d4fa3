package dev.venula.engine.dl4j;

import dev.venula.api.network.Window;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Differentiable convolutions with dense kernels in ONNX's order. */
record Convolutions(Tape tape, Memory memory, Arithmetic arithmetic) {
  Value conv(Value in, Value kernel, Value bias, Window window) {
    int stride = window.stride();
    long[] shape = {in.batch(), in.height() / stride, in.width() / stride, kernel.array.size(0)};
    return run("conv2d", shape, arguments(window, window.padding()), in, kernel, bias);
  }

  /** ND4J can only trim both sides alike, so this computes everything and then crops. */
  Value upConv(Value in, Value kernel, Value bias, Window window) {
    long height = in.height() * window.stride();
    long width = in.width() * window.stride();
    int overhang = window.size() - window.stride();
    long[] shape = {in.batch(), height + overhang, width + overhang, kernel.array.size(1)};
    Value whole = run("deconv2d", shape, arguments(window, 0), in, kernel, bias);
    return arithmetic.crop(whole, window.padding(), height, width);
  }

  /**
   * Bilinear enlargement is a transposed convolution with a tent. At the borders part of the tent
   * is missing, which dividing by the enlargement of ones makes up for.
   */
  Value upsample(Value in, int factor) {
    INDArray cover =
        spread(new Value(memory.filled(1, 1, in.height(), in.width(), 1)), factor).array;
    return arithmetic.scale(spread(in, factor), cover.rdivi(1));
  }

  private Value spread(Value in, int factor) {
    int size = 2 * factor - factor % 2;
    int channels = (int) in.channels();
    float[] tents = new float[channels * channels * size * size];
    for (int c = 0; c < channels; c++) {
      for (int tap = 0; tap < size * size; tap++) {
        tents[(c * channels + c) * size * size + tap] =
            tent(tap / size, size, factor) * tent(tap % size, size, factor);
      }
    }
    Value kernel = new Value(memory.copyOf(tents, channels, channels, size, size));
    return upConv(in, kernel, new Value(memory.filled(0, channels)), new Window(size, factor, 1));
  }

  private static float tent(int tap, int size, int factor) {
    return 1 - Math.abs(tap - (size - 1) / 2f) / factor;
  }

  private Value run(
      String operator, long[] shape, int[] arguments, Value in, Value kernel, Value bias) {
    return tape.record(
        memory.run(operator, shape, arguments, in.array, kernel.array, bias.array),
        gradient -> {
          INDArray ofInput = memory.take(in.shape());
          INDArray ofKernel = memory.take(kernel.shape());
          INDArray ofBias = memory.take(bias.shape());
          INDArray[] inputs = {in.array, kernel.array, bias.array, gradient};
          Memory.run(operator + "_bp", arguments, inputs, ofInput, ofKernel, ofBias);
          tape.send(in, ofInput);
          tape.send(kernel, ofKernel);
          tape.send(bias, ofBias);
        });
  }

  /** Size, stride, padding and dilation; then explicit padding, channels last, ONNX's kernels. */
  private static int[] arguments(Window window, int padding) {
    return new int[] {
      window.span(),
      window.span(),
      window.stride(),
      window.stride(),
      padding,
      padding,
      1,
      1,
      0,
      1,
      1
    };
  }
}
