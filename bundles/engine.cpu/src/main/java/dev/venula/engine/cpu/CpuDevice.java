package dev.venula.engine.cpu;

import dev.venula.api.engine.Tensor;
import dev.venula.api.image.Mask;
import dev.venula.engine.plan.Device;
import dev.venula.engine.plan.Kernels;
import dev.venula.engine.plan.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A session's memory as Java arrays. */
final class CpuDevice implements Device<float[]> {
  private final Context context;
  private final CpuKernels kernels;

  CpuDevice(Context context) {
    this.context = context;
    kernels = new CpuKernels(context);
  }

  @Override
  public float[] allocate(long values) {
    return Strip.allocate(values);
  }

  @Override
  public void free(float[] memory) {
    // The garbage collector does it.
  }

  @Override
  public Kernels<float[]> newKernels() {
    return kernels;
  }

  @Override
  public void run(List<Runnable> steps, int seed, @Nullable Mask wanted) {
    context.seed = seed;
    context.wanted = wanted == null ? Wanted.ALL : Wanted.of(wanted);
    context.workers.run(steps);
  }

  @Override
  public void write(Tensor tensor, View<float[]> view) {
    forEachRow(
        view.rows(),
        (row, scratch) -> {
          Strip to = Strip.of(view, row * view.width());
          to.clear(view.width(), view.channels());
          int y = row % view.height();
          if (y < tensor.height()) {
            rowOf(tensor, row / view.height() * tensor.height() + y)
                .copyExactly(to, tensor.width(), tensor.channels());
          }
        });
  }

  @Override
  public void read(View<float[]> view, Tensor tensor) {
    forEachRow(
        tensor.batch() * tensor.height(),
        (row, scratch) ->
            Strip.of(view, row / tensor.height(), row % tensor.height(), 0)
                .copyExactly(rowOf(tensor, row), tensor.width(), tensor.channels()));
  }

  @Override
  public void setWeights(float[] values) {
    System.arraycopy(values, 0, context.weights, 0, values.length);
    context.revision++;
  }

  @Override
  public float[] weights() {
    return context.weights.clone();
  }

  @Override
  public float[] gradients() {
    return context.gradients.clone();
  }

  @Override
  public void close() {
    // It holds nothing but arrays.
  }

  private void forEachRow(int rows, Workers.Task task) {
    context.workers.run(List.of(() -> context.workers.forEach(rows, task)));
  }

  private static Strip rowOf(Tensor tensor, int row) {
    return new Strip(tensor.values(), row * tensor.width() * tensor.channels(), tensor.channels());
  }
}
