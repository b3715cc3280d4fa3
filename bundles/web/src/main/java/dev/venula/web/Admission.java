package dev.venula.web;

import dev.venula.web.Problem.Status;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;

/** The queue for requests that carry images. One that does not fit is refused before it is read. */
final class Admission {
  private final int bodyLimit;
  private final Semaphore places;
  private final Semaphore bytes;
  private final Semaphore workers;

  /** Holds at most {@code places} requests, and bodies of a quarter of the heap in all. */
  Admission(int bodyLimit, int places) {
    Runtime runtime = Runtime.getRuntime();
    this.bodyLimit = bodyLimit;
    this.places = new Semaphore(places);
    bytes =
        new Semaphore(
            (int) Math.min(Integer.MAX_VALUE, Math.max(bodyLimit, runtime.maxMemory() / 4)));
    workers = new Semaphore(runtime.availableProcessors() + 1, true);
  }

  int bodyLimit() {
    return bodyLimit;
  }

  /** Reads the body, and then waits its turn, so that a slow sender holds up no other. */
  Reply serve(Call call, Function<byte[], Reply> work) {
    int length = call.declaredLength(bodyLimit);
    return holding(
        places,
        1,
        () -> {
          // A body of unknown length counts as the largest, but only until it has been read.
          byte[] body = holding(bytes, length, () -> call.body(bodyLimit));
          return holding(bytes, body.length, () -> inTurn(body, work));
        });
  }

  private static <T> T holding(Semaphore room, int amount, Supplier<T> work) {
    if (!room.tryAcquire(amount)) {
      throw Status.UNAVAILABLE.because("the queue is full; try again shortly");
    }
    try {
      return work.get();
    } finally {
      room.release(amount);
    }
  }

  private Reply inTurn(byte[] body, Function<byte[], Reply> work) {
    try {
      workers.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    try {
      return work.apply(body);
    } finally {
      workers.release();
    }
  }
}
