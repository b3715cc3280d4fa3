package dev.venula.cohort;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/**
 * Limits the pixels in flight, so that many small photos are worked on at once, and a very large
 * one alone. A photo's size is known only once it is decoded: until then it is guessed from the
 * length of its file and the photo before it.
 */
final class PixelBudget {
  private final int megapixels;
  private final Semaphore free;
  private volatile double pixelsPerByte = Double.POSITIVE_INFINITY;

  PixelBudget(int megapixels) {
    this.megapixels = megapixels;
    free = new Semaphore(megapixels, true);
  }

  /** Waits for room to decode a file. One waits at a time, so that the rest guess by the newest. */
  synchronized Share admit(long fileLength) {
    Share share = new Share(Math.max(1, fileLength));
    share.hold(sizeOf(pixelsPerByte * share.fileLength));
    return share;
  }

  private int sizeOf(double pixels) {
    return (int) Math.min(megapixels, Math.max(1, Math.round(pixels / 1e6)));
  }

  /** One photo's part of the budget. */
  final class Share implements AutoCloseable {
    private final long fileLength;
    private int held;

    private Share(long fileLength) {
      this.fileLength = fileLength;
    }

    /** Waits for room to work on a photo of this size. */
    void resize(int width, int height) {
      double pixels = (double) width * height;
      pixelsPerByte = pixels / fileLength;
      int size = sizeOf(pixels);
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
