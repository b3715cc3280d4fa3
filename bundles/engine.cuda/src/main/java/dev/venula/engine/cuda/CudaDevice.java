package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.cuStreamSynchronize;
import static org.bytedeco.cuda.global.cudnn.cudnnCreate;
import static org.bytedeco.cuda.global.cudnn.cudnnDestroy;
import static org.bytedeco.cuda.global.cudnn.cudnnSetStream;

import dev.venula.api.engine.Tensor;
import dev.venula.api.image.Mask;
import dev.venula.api.network.Weights;
import dev.venula.engine.plan.Device;
import dev.venula.engine.plan.Kernels;
import dev.venula.engine.plan.View;
import java.util.List;
import org.bytedeco.cuda.cudnn.cudnnContext;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** A session's stream, cuDNN handle and weights on the card. */
final class CudaDevice implements Device<Buffer> {
  private final Gpu gpu;
  private final Storage storage;
  private final Tuner tuner;
  private final Scope sessionScope = new Scope();
  private final Scope planScope = new Scope();
  private final cudnnContext cudnn = new cudnnContext();
  private final Queue queue;
  private final Buffer weights;
  private final Buffer gradients;
  private final Buffer controls;

  CudaDevice(Gpu gpu, Storage storage, Tuner tuner, Weights initial) {
    this.gpu = gpu;
    this.storage = storage;
    this.tuner = tuner;
    gpu.enter();
    try {
      queue = new Queue(sessionScope);
      Descriptor.check(cudnnCreate(cudnn));
      sessionScope.onClose(() -> cudnnDestroy(cudnn));
      Descriptor.check(cudnnSetStream(cudnn, queue.stream()));
      weights = queue.upload(initial.values(), floats(initial.network().weightCount()));
      gradients = floats(initial.network().trainableCount());
      controls = sessionScope.allocate(Controls.BYTES);
    } catch (RuntimeException e) {
      sessionScope.close();
      throw e;
    }
  }

  @Override
  public Buffer allocate(long values) {
    return Buffer.allocate(values * storage.bytes);
  }

  @Override
  public void free(Buffer memory) {
    gpu.enter();
    memory.free();
  }

  @Override
  public Kernels<Buffer> newKernels() {
    enter().finish();
    planScope.close();
    Launch launch = launch(planScope);
    return new CudaKernels(
        launch, new Convolutions(cudnn, launch, tuner, weights), weights, gradients, controls);
  }

  @Override
  public void run(List<Runnable> steps, int seed, @Nullable Mask wanted) {
    enter().upload(new IntPointer(new Controls(seed, 0, 0, 0).words()), controls);
    steps.forEach(Runnable::run);
  }

  @Override
  public void write(Tensor tensor, View<Buffer> view) {
    Buffer staging = enter().upload(tensor.values(), staging(tensor));
    try (Scope scope = new Scope()) {
      launch(scope)
          .overPixels(
              "writeTensor", view, staging, tensor.height(), tensor.width(), tensor.channels())
          .run();
    }
  }

  @Override
  public void read(View<Buffer> view, Tensor tensor) {
    enter();
    Buffer staging = staging(tensor);
    try (Scope scope = new Scope()) {
      launch(scope)
          .overPixels(
              "readTensor", view, staging, tensor.height(), tensor.width(), tensor.channels())
          .run();
    }
    queue.download(staging, tensor.values());
  }

  @Override
  public void setWeights(float[] values) {
    enter().upload(values, weights);
  }

  @Override
  public float[] weights() {
    return download(weights);
  }

  @Override
  public float[] gradients() {
    return download(gradients);
  }

  @Override
  public void close() {
    gpu.enter();
    cuStreamSynchronize(queue.stream());
    planScope.close();
    sessionScope.close();
  }

  /** Makes the card the calling thread's, and returns this session's stream. */
  Queue enter() {
    gpu.enter();
    return queue;
  }

  /** Prepares launches that last as long as the current plan. */
  Launch planLaunch() {
    return launch(planScope);
  }

  /** Memory that lasts as long as the session. */
  Buffer floats(int count) {
    return sessionScope.allocate((long) count * Float.BYTES);
  }

  float[] download(Buffer floats) {
    return enter().download(floats, new float[(int) (floats.bytes() / Float.BYTES)]);
  }

  Buffer weightBuffer() {
    return weights;
  }

  Buffer gradientBuffer() {
    return gradients;
  }

  Buffer controlBuffer() {
    return controls;
  }

  private Launch launch(Scope scope) {
    return new Launch(gpu.program(storage), storage, queue, gpu.multiprocessors(), scope);
  }

  private Buffer staging(Tensor tensor) {
    return planScope.scratch("staging", (long) tensor.values().length * Float.BYTES);
  }
}
