package dev.venula.cohort;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/**
 * Limits the pixels in flight, so that many small photos are worked on at once, and a very large
 * one alone. A photo's size is known only once it is decoded: until then it counts as the last did.
 */
final class PixelBudget {
  private final int megapixels;
  private final Semaphore free;
  private volatile int lastSize;

  PixelBudget(int megapixels) {
    this.megapixels = megapixels;
    free = new Semaphore(megapixels, true);
    lastSize = megapixels;
  }

  /** Waits for room to decode a photo. */
  Share admit() {
    Share share = new Share();
    // One waits at a time, so that the others go by the size of the newest photo.
    synchronized (this) {
      share.hold(lastSize);
    }
    return share;
  }

  /** One photo's part of the budget. */
  final class Share implements AutoCloseable {
    private int held;

    /** Waits for room to work on a photo of this size. */
    void resize(int width, int height) {
      int size = (int) Math.min(megapixels, Math.max(1, Math.round(1e-6 * width * height)));
      lastSize = size;
      if (size > held) {
        // Giving all back first means that no two photos wait for each other.
        close();
        hold(size);
      } else {
        free.release(held - size);
        held = size;
      }
    }

    private void hold(int size) {
      try {
        free.acquire(size);
        held = size;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }

    @Override
    public void close() {
      free.release(held);
      held = 0;
    }
  }
}
