package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.CU_STREAM_CAPTURE_MODE_RELAXED;
import static org.bytedeco.cuda.global.cudart.CU_STREAM_NON_BLOCKING;
import static org.bytedeco.cuda.global.cudart.cuEventRecord;
import static org.bytedeco.cuda.global.cudart.cuGraphDestroy;
import static org.bytedeco.cuda.global.cudart.cuGraphExecDestroy;
import static org.bytedeco.cuda.global.cudart.cuGraphInstantiate;
import static org.bytedeco.cuda.global.cudart.cuGraphLaunch;
import static org.bytedeco.cuda.global.cudart.cuMemcpyDtoDAsync;
import static org.bytedeco.cuda.global.cudart.cuMemcpyDtoHAsync;
import static org.bytedeco.cuda.global.cudart.cuMemcpyHtoDAsync;
import static org.bytedeco.cuda.global.cudart.cuMemsetD8Async;
import static org.bytedeco.cuda.global.cudart.cuStreamBeginCapture;
import static org.bytedeco.cuda.global.cudart.cuStreamCreate;
import static org.bytedeco.cuda.global.cudart.cuStreamDestroy;
import static org.bytedeco.cuda.global.cudart.cuStreamEndCapture;
import static org.bytedeco.cuda.global.cudart.cuStreamSynchronize;
import static org.bytedeco.cuda.global.cudart.cuStreamWaitEvent;

import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUgraphExec_st;
import org.bytedeco.cuda.cudart.CUgraph_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;

/** A CUDA stream: work that the card does in order, while the host goes on. */
final class Queue {
  private final CUstream_st stream = new CUstream_st();

  Queue(Scope scope) {
    Gpu.check(cuStreamCreate(stream, CU_STREAM_NON_BLOCKING));
    scope.onClose(() -> cuStreamDestroy(stream));
  }

  CUstream_st stream() {
    return stream;
  }

  void finish() {
    Gpu.check(cuStreamSynchronize(stream));
  }

  void zero(Buffer buffer) {
    Gpu.check(cuMemsetD8Async(buffer.address(), (byte) 0, buffer.bytes(), stream));
  }

  /** Fills a buffer from the start of another. */
  void copy(Buffer from, Buffer to) {
    Gpu.check(cuMemcpyDtoDAsync(to.address(), from.address(), to.bytes(), stream));
  }

  /** Starts copying all of a pointer's capacity, which must not change until that is done. */
  void send(Pointer from, Buffer to) {
    Gpu.check(cuMemcpyHtoDAsync(to.address(), from, from.capacity() * from.sizeof(), stream));
  }

  /** Copies host memory to the card, and frees it. */
  Buffer upload(Pointer from, Buffer to) {
    try (from) {
      send(from, to);
      finish();
      return to;
    }
  }

  Buffer upload(float[] values, Buffer to) {
    return values.length == 0 ? to : upload(new FloatPointer(values), to);
  }

  Buffer upload(int[] values, Scope scope) {
    Buffer buffer = scope.allocate((long) values.length * Integer.BYTES);
    return values.length == 0 ? buffer : upload(new IntPointer(values), buffer);
  }

  /** Waits for the work so far, and fills an array from the start of a buffer. */
  float[] download(Buffer from, float[] to) {
    if (to.length > 0) {
      try (FloatPointer staging = new FloatPointer(to.length)) {
        Gpu.check(
            cuMemcpyDtoHAsync(staging, from.address(), (long) to.length * Float.BYTES, stream));
        finish();
        staging.get(to);
      }
    }
    return to;
  }

  void signal(CUevent_st event) {
    Gpu.check(cuEventRecord(event, stream));
  }

  void waitFor(CUevent_st event) {
    Gpu.check(cuStreamWaitEvent(stream, event, 0));
  }

  /**
   * Records what some work queues, without doing it, and returns a step that queues it all in one
   * launch.
   */
  Runnable capture(Runnable work, Scope scope) {
    CUgraph_st graph = new CUgraph_st();
    Gpu.check(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_RELAXED));
    int status;
    try {
      work.run();
    } finally {
      status = cuStreamEndCapture(stream, graph);
    }
    Gpu.check(status);
    scope.onClose(() -> cuGraphDestroy(graph));
    CUgraphExec_st launchable = new CUgraphExec_st();
    Gpu.check(cuGraphInstantiate(launchable, graph, 0));
    scope.onClose(() -> cuGraphExecDestroy(launchable));
    return () -> Gpu.check(cuGraphLaunch(launchable, stream));
  }
}
