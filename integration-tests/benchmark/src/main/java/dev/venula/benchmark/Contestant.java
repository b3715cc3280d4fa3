package dev.venula.benchmark;

/** Something to time. */
interface Contestant extends AutoCloseable {
  /** Does the work once, and returns how long it took. */
  double seconds();

  @Override
  default void close() {}

  static double time(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }
}
