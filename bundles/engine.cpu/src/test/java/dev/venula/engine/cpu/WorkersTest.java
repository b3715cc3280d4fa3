package dev.venula.engine.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkersTest {
  @Test
  void anInterruptStopsTheStepsThatAreLeft() {
    Thread caller = Thread.currentThread();
    AtomicInteger ran = new AtomicInteger();
    Runnable step =
        () -> {
          if (ran.incrementAndGet() == 1) {
            caller.interrupt();
          }
          LockSupport.parkNanos(10_000_000);
        };
    try (Workers workers = new Workers(2)) {
      assertThatThrownBy(() -> workers.run(Collections.nCopies(1000, step)))
          .isInstanceOf(CancellationException.class);
    }
    assertThat(Thread.interrupted()).isTrue();
    assertThat(ran.get()).isLessThan(1000);
  }

  @Test
  void aFailureOnAnyThreadReachesTheCaller() {
    try (Workers workers = new Workers(2)) {
      for (int failing : new int[] {0, 1, 49}) {
        Workers.Task task = (index, scratch) -> assertThat(index).isNotEqualTo(failing);
        assertThatThrownBy(() -> workers.run(List.of(() -> workers.forEach(50, task))))
            .isInstanceOf(AssertionError.class);
      }
    }
  }

  @Test
  void manyCallersShareTheSameThreads() throws InterruptedException {
    Set<Thread> used = ConcurrentHashMap.newKeySet();
    AtomicInteger done = new AtomicInteger();
    try (Workers workers = new Workers(2)) {
      Runnable step =
          () ->
              workers.forEach(
                  50,
                  (index, scratch) -> {
                    used.add(Thread.currentThread());
                    done.incrementAndGet();
                  });
      List<Thread> callers =
          Stream.generate(() -> new Thread(() -> workers.run(Collections.nCopies(20, step))))
              .limit(6)
              .toList();
      callers.forEach(Thread::start);
      for (Thread caller : callers) {
        caller.join();
      }
    }
    assertThat(done.get()).isEqualTo(6 * 20 * 50);
    assertThat(used).hasSizeBetween(1, 2);
  }
}
