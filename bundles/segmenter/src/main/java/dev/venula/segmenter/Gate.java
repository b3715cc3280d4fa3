package dev.venula.segmenter;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Lets a few threads work at once. The others wait their turn, and can be interrupted. */
final class Gate {
  private final Semaphore places;

  Gate(int places) {
    this.places = new Semaphore(places, true);
  }

  static void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("segmenting was interrupted");
    }
  }

  <T> T pass(Supplier<T> work) {
    try {
      places.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("segmenting was interrupted");
    }
    try {
      return work.get();
    } finally {
      places.release();
    }
  }
}
