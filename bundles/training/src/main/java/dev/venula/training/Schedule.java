package dev.venula.training;

/** How the learning rate changes over a run. */
enum Schedule {
  CONSTANT,
  /** Half a cosine, from the full rate to nothing. */
  COSINE,
  /** A straight climb over the first tenth of the run, and then the same fall. */
  ONE_CYCLE;

  private static final double CLIMB = 0.1;

  /** The share of the full rate at a step, counted from 0. */
  double share(int step, int steps) {
    double done = (step + 0.5) / steps;
    return switch (this) {
      case CONSTANT -> 1;
      case COSINE -> fall(done);
      case ONE_CYCLE -> done < CLIMB ? done / CLIMB : fall((done - CLIMB) / (1 - CLIMB));
    };
  }

  private static double fall(double done) {
    return (1 + StrictMath.cos(Math.PI * done)) / 2;
  }
}
