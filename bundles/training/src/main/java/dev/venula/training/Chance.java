package dev.venula.training;

import java.util.SplittableRandom;

/**
 * What a run draws random numbers for. Each draw is seeded from its own place in the run, so
 * results depend neither on the threads nor on where the run was resumed.
 */
enum Chance {
  VARIANT(1),
  PATCH(2),
  DROPOUT(3);

  private final int stream;

  Chance(int stream) {
    this.stream = stream;
  }

  SplittableRandom of(int seed, int major, int minor) {
    long mixed = new SplittableRandom((long) seed << 32 | stream).nextLong();
    return new SplittableRandom(
        new SplittableRandom(mixed + ((long) major << 32 | minor)).nextLong());
  }
}
