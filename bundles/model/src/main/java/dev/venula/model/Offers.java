package dev.venula.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Component;

/** The models on offer at this moment. Thread-safe. */
@Component(service = Offers.class)
public final class Offers {
  private static final Comparator<Offer> ORDER =
      Comparator.comparing(Offer::id).thenComparingLong(Offer::rank).thenComparing(Offer::origin);

  private final Duration grace;
  private final List<Offer> current = new ArrayList<>();

  /** For each id that has just left, the {@link System#nanoTime} until which it may come back. */
  private final Map<String, Long> awaited = new HashMap<>();

  public Offers() {
    this(Duration.ofSeconds(2));
  }

  /** A model that leaves is waited for during {@code grace}, in case it is being updated. */
  Offers(Duration grace) {
    this.grace = grace;
  }

  /** Swaps offers in one step, so that no caller sees the gap. */
  synchronized void replace(List<Offer> leaving, List<Offer> arriving) {
    long now = System.nanoTime();
    awaited.values().removeIf(deadline -> deadline - now < 0);
    leaving.forEach(offer -> awaited.put(offer.id(), now + grace.toNanos()));
    current.removeAll(leaving);
    current.addAll(arriving);
    current.sort(ORDER);
    notifyAll();
  }

  /** By id, and for each id the one in use first. */
  synchronized List<Offer> all() {
    return List.copyOf(current);
  }

  synchronized Optional<Offer> await(String id) {
    while (true) {
      Optional<Offer> found = current.stream().filter(offer -> offer.id().equals(id)).findFirst();
      long now = System.nanoTime();
      long left = awaited.getOrDefault(id, now) - now;
      if (found.isPresent() || left <= 0) {
        return found;
      }
      try {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("interrupted while waiting for model " + id);
      }
    }
  }
}
