package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.cuLaunchKernel;

import dev.venula.engine.plan.View;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;

/**
 * Prepares launches of the kernels in the {@code .cu} files.
 *
 * <p>An argument is an Integer, a Float, a {@link Buffer}, a {@link View}, or a List of those for a
 * struct, whose pointers come first so that it needs no padding within.
 */
record Launch(Program program, Storage storage, Queue queue, int multiprocessors, Scope scope) {
  /** Stands for a view that a kernel can do without. */
  static final View<Buffer> ABSENT = new View<>(Buffer.NONE, 0, 0, 0, 0, 0, 0);

  /** {@code BLOCK} in the kernels. */
  private static final int BLOCK = 256;

  /** Enough to fill a multiprocessor. More would only add to the atomic sums. */
  private static final int BLOCKS_A_MULTIPROCESSOR = 8;

  /** Room for the largest struct. */
  private static final int ARGUMENT_BYTES = 64;

  /** A kernel whose threads share out a view, which is also its first argument. */
  Runnable overPixels(String kernel, View<Buffer> view, Object... rest) {
    int pixelsABlock = BLOCK / (view.channels() / View.CHANNEL_STEP);
    return launch(
        kernel,
        blocks(view.pixels(), pixelsABlock),
        1,
        Stream.concat(Stream.of(view), Stream.of(rest)).toArray());
  }

  /** A kernel whose threads share out {@code count} indices. */
  Runnable overIndices(String kernel, int count, Object... arguments) {
    return launch(kernel, blocks(count, BLOCK), 1, arguments);
  }

  /** A kernel with a row of blocks for each of several tables. */
  Runnable overTables(String kernel, int tables, Object... arguments) {
    return launch(kernel, multiprocessors / 2 + 1, tables, arguments);
  }

  long address(View<Buffer> view) {
    return view.memory().address() + (long) view.offset() * storage.bytes;
  }

  /** A packed tensor that a step may use while it runs. */
  View<Buffer> scratch(String use, int batch, int height, int width, int channels) {
    Buffer memory = scope.scratch(use, (long) batch * height * width * channels * storage.bytes);
    return new View<>(memory, batch, height, width, channels, 0, channels);
  }

  Buffer upload(int[] values) {
    return queue.upload(values, scope);
  }

  static Runnable inOrder(List<Runnable> steps) {
    return () -> steps.forEach(Runnable::run);
  }

  private int blocks(int items, int itemsABlock) {
    return Math.min(
        Math.max(0, items - 1) / itemsABlock + 1, BLOCKS_A_MULTIPROCESSOR * multiprocessors);
  }

  private Runnable launch(String kernel, int columns, int rows, Object[] arguments) {
    CUfunc_st function = program.function(kernel);
    BytePointer values = scope.own(new BytePointer((long) arguments.length * ARGUMENT_BYTES));
    PointerPointer<?> pointers = scope.own(new PointerPointer<>(arguments.length));
    ByteBuffer bytes = values.asByteBuffer().order(ByteOrder.nativeOrder());
    for (int i = 0; i < arguments.length; i++) {
      write(arguments[i], bytes.position(i * ARGUMENT_BYTES));
      pointers.put(i, values.getPointer((long) i * ARGUMENT_BYTES));
    }
    return () ->
        Gpu.check(
            cuLaunchKernel(
                function,
                columns,
                rows,
                1,
                BLOCK,
                1,
                1,
                0,
                queue.stream(),
                pointers,
                (PointerPointer<?>) null));
  }

  private void write(Object argument, ByteBuffer to) {
    if (argument instanceof Integer number) {
      to.putInt(number);
    } else if (argument instanceof Float number) {
      to.putFloat(number);
    } else if (argument instanceof Buffer buffer) {
      to.putLong(buffer.address());
    } else if (argument instanceof View<?> view) {
      write(
          List.of(
              ((Buffer) view.memory()).skip((long) view.offset() * storage.bytes),
              view.batch(),
              view.height(),
              view.width(),
              view.channels(),
              view.pitch()),
          to);
    } else {
      ((List<?>) argument).forEach(member -> write(member, to));
    }
  }
}
