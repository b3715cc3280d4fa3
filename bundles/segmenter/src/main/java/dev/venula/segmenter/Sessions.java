package dev.venula.segmenter;

import dev.venula.api.VenulaException;
import dev.venula.api.engine.Engine;
import dev.venula.api.engine.InferenceSession;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Lease;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Inference sessions, kept between calls because they are slow to open. They hold most of the
 * memory, so only a few run or are kept. An idle one is closed when its engine is recalled, or when
 * its model has not been asked for in a while.
 */
final class Sessions implements AutoCloseable {
  private final int width;
  private final Duration idleLife;
  private final Map<String, Gate> gates = new ConcurrentHashMap<>();
  private final ScheduledThreadPoolExecutor clock =
      new ScheduledThreadPoolExecutor(1, Sessions::daemon);

  /** The longest idle first. */
  private final List<Idle> idle = new ArrayList<>();

  private record Session(Lease<Engine> engine, Weights weights, InferenceSession inference) {}

  private record Idle(Session session, Future<?> expiry) {}

  /** Runs up to {@code width} sessions at once on each engine, and keeps one more than that. */
  Sessions(int width, Duration idleLife) {
    this.width = width;
    this.idleLife = idleLife;
    clock.setRemoveOnCancelPolicy(true);
  }

  /** Runs work on a session of these weights. It takes the lease over, and closes it in time. */
  <T> T use(Lease<Engine> engine, Weights weights, Function<InferenceSession, T> work) {
    List<Session> taken = new ArrayList<>();
    try {
      return gates
          .computeIfAbsent(engine.info().id(), id -> new Gate(width))
          .pass(
              () -> {
                taken.add(takeIdle(engine, weights).orElseGet(() -> open(engine, weights)));
                return run(taken.get(0), work);
              });
    } finally {
      if (taken.stream().noneMatch(session -> session.engine().equals(engine))) {
        engine.close();
      }
    }
  }

  @Override
  public void close() {
    synchronized (this) {
      clock.shutdownNow();
    }
    closeIdle(session -> true);
  }

  private <T> T run(Session session, Function<InferenceSession, T> work) {
    boolean kept = false;
    try {
      T result = session.engine().call(engine -> work.apply(session.inference()));
      kept = keep(session);
      return result;
    } finally {
      if (!kept) {
        discard(session);
      }
    }
  }

  private Session open(Lease<Engine> engine, Weights weights) {
    oldestIfFull().ifPresent(oldest -> closeIdle(oldest::equals));
    Session session = new Session(engine, weights, engine.call(e -> e.openInference(weights)));
    engine.whenRecalled(() -> closeIdle(session::equals));
    return session;
  }

  private synchronized Optional<Session> oldestIfFull() {
    return idle.size() > width ? Optional.of(idle.get(0).session()) : Optional.empty();
  }

  private synchronized Optional<Session> takeIdle(Lease<Engine> engine, Weights weights) {
    Optional<Session> found =
        idle.stream()
            .map(Idle::session)
            .filter(session -> session.weights().equals(weights))
            .filter(session -> session.engine().info().equals(engine.info()))
            .filter(session -> !session.engine().isRecalled())
            .findFirst();
    found.ifPresent(session -> removeIdle(session::equals));
    return found;
  }

  private synchronized boolean keep(Session session) {
    if (clock.isShutdown() || session.engine().isRecalled()) {
      return false;
    }
    Runnable expire = () -> closeIdle(session::equals);
    idle.add(new Idle(session, clock.schedule(expire, idleLife.toNanos(), TimeUnit.NANOSECONDS)));
    return true;
  }

  private void closeIdle(Predicate<Session> which) {
    removeIdle(which).forEach(Sessions::discard);
  }

  private synchronized List<Session> removeIdle(Predicate<Session> which) {
    List<Idle> removed = idle.stream().filter(one -> which.test(one.session())).toList();
    idle.removeAll(removed);
    removed.forEach(one -> one.expiry().cancel(false));
    return removed.stream().map(Idle::session).toList();
  }

  private static void discard(Session session) {
    try (Lease<Engine> engine = session.engine()) {
      engine.call(
          unused -> {
            session.inference().close();
            return session;
          });
    } catch (VenulaException e) {
      // Whoever happens to close a session did not ask for it, and their own work is sound.
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "venula-sessions");
    thread.setDaemon(true);
    return thread;
  }
}
