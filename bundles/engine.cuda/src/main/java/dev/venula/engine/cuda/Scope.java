package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.cuEventCreate;
import static org.bytedeco.cuda.global.cudart.cuEventDestroy;
import static org.bytedeco.cuda.global.cudart.cuMemAllocHost;
import static org.bytedeco.cuda.global.cudart.cuMemFreeHost;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/** Native resources that are released together, the newest first. */
final class Scope implements AutoCloseable {
  private final Deque<Runnable> releases = new ArrayDeque<>();
  private final Map<String, Buffer> scratch = new HashMap<>();

  void onClose(Runnable release) {
    releases.push(release);
  }

  <P extends Pointer> P own(P pointer) {
    onClose(pointer::close);
    return pointer;
  }

  Buffer allocate(long bytes) {
    Buffer buffer = Buffer.allocate(bytes);
    onClose(buffer::free);
    return buffer;
  }

  /**
   * Memory that a step may use while it runs. A buffer that is outgrown stays, for the steps that
   * hold it.
   */
  Buffer scratch(String use, long bytes) {
    return scratch.compute(
        use, (key, old) -> old != null && old.bytes() >= bytes ? old : allocate(bytes));
  }

  /** Host memory that the card can copy from while the host goes on. */
  BytePointer pinned(long bytes) {
    Pointer memory = new Pointer();
    Gpu.check(cuMemAllocHost(memory, bytes));
    onClose(() -> cuMemFreeHost(memory));
    return new BytePointer(memory).capacity(bytes);
  }

  CUevent_st event(int flags) {
    CUevent_st event = new CUevent_st();
    Gpu.check(cuEventCreate(event, flags));
    onClose(() -> cuEventDestroy(event));
    return event;
  }

  @Override
  public void close() {
    scratch.clear();
    while (!releases.isEmpty()) {
      releases.pop().run();
    }
  }
}
