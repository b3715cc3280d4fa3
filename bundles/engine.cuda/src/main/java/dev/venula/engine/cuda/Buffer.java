package dev.venula.engine.cuda;

import static org.bytedeco.cuda.global.cudart.cuMemAlloc;
import static org.bytedeco.cuda.global.cudart.cuMemFree;

/** A stretch of the card's memory. */
record Buffer(long address, long bytes) {
  /** What a kernel sees as a null pointer. */
  static final Buffer NONE = new Buffer(0, 0);

  static Buffer allocate(long bytes) {
    long[] address = new long[1];
    Gpu.check(cuMemAlloc(address, Math.max(1, bytes)));
    return new Buffer(address[0], bytes);
  }

  /** The rest of this buffer after some bytes. */
  Buffer skip(long count) {
    return new Buffer(address + count, bytes - count);
  }

  /**
   * Waits for the card to finish with it. A failure is ignored, as nothing could be done about it.
   */
  void free() {
    cuMemFree(address);
  }
}
