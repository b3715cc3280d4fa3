package dev.venula.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.venula.web.Problem.Status;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * {@code GET /api/events}: server-sent events. Each holds a topic's whole state, and is sent at
 * first and whenever that differs, so a client that reconnects has missed nothing.
 */
final class Events implements AutoCloseable {
  /** Each stream keeps one of the server's threads. */
  private static final int STREAMS = 32;

  private static final long LOOK_MILLIS = 300;

  /** Only a write shows that a client has gone, so a quiet stream gets a comment this often. */
  private static final int LOOKS_PER_COMMENT = 10;

  private final Map<String, Supplier<Object>> topics;
  private final Semaphore streams = new Semaphore(STREAMS);
  private final CountDownLatch closed = new CountDownLatch(1);

  Events(Map<String, Supplier<Object>> topics) {
    this.topics = new TreeMap<>(topics);
  }

  Answer open() {
    if (!streams.tryAcquire()) {
      throw Status.UNAVAILABLE.because(STREAMS + " event streams are open already");
    }
    return response -> {
      try {
        response.setContentType("text/event-stream");
        stream(response.getOutputStream());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } finally {
        streams.release();
      }
    };
  }

  @Override
  public void close() {
    closed.countDown();
  }

  private void stream(OutputStream out) throws IOException, InterruptedException {
    Map<String, String> sent = new HashMap<>();
    int looks = 0;
    do {
      StringBuilder text = new StringBuilder(looks++ % LOOKS_PER_COMMENT == 0 ? ":\n\n" : "");
      for (Map.Entry<String, Supplier<Object>> topic : topics.entrySet()) {
        state(topic.getValue())
            .filter(state -> !state.equals(sent.put(topic.getKey(), state)))
            .ifPresent(
                state -> text.append("event: " + topic.getKey() + "\ndata: " + state + "\n\n"));
      }
      out.write(text.toString().getBytes(UTF_8));
      out.flush();
    } while (!closed.await(LOOK_MILLIS, TimeUnit.MILLISECONDS));
  }

  /** Empty while a service that it needs is away. */
  private static Optional<String> state(Supplier<Object> topic) {
    try {
      return Optional.of(Json.write(topic.get()));
    } catch (Problem e) {
      return Optional.empty();
    }
  }
}
