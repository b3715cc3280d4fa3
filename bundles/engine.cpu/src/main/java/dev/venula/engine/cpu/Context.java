package dev.venula.engine.cpu;

import dev.venula.api.network.Weights;
import dev.venula.engine.plan.Filter;
import dev.venula.engine.plan.Outlet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/**
 * What one session's kernels share: threads, loops, weights, and the settings of the pass being
 * run.
 */
final class Context {
  final Workers workers;
  final Loops loops;
  final float[] weights;
  final float[] gradients;

  /** Counts changes of the weights, so that kernels know when to pack theirs again. */
  int revision;

  int seed;
  Wanted wanted = Wanted.ALL;

  private final Scratch[] partialSums;

  Context(Workers workers, Loops loops, Weights initial) {
    this.workers = workers;
    this.loops = loops;
    weights = initial.values();
    gradients = new float[initial.network().trainableCount()];
    partialSums = Stream.generate(Scratch::new).limit(workers.threads()).toArray(Scratch[]::new);
  }

  /** Sets the gradient at each position that is not {@link Filter#NONE}. */
  void setGradients(int[] positions, IntToDoubleFunction values) {
    for (int i = 0; i < positions.length; i++) {
      if (positions[i] != Filter.NONE) {
        gradients[positions[i]] = (float) values.applyAsDouble(i);
      }
    }
  }

  /** One share of a sum over many units of work. */
  interface Summand {
    void add(int unit, Strip sum, Scratch scratch);
  }

  /**
   * Sums units of work, each thread's share into a matrix of its own. The shares are fixed, so that
   * rounding does not depend on which thread was quicker.
   */
  List<Strip> sumInShares(int units, int rows, int pitch, Summand summand) {
    int shares = Math.min(units, partialSums.length);
    List<Strip> sums =
        Stream.of(partialSums)
            .limit(shares)
            .map(s -> s.get(Scratch.Use.OUTPUTS, rows, pitch))
            .toList();
    workers.forEach(
        shares,
        (share, scratch) -> {
          sums.get(share).clear(rows, pitch);
          for (int unit = units * share / shares; unit < units * (share + 1) / shares; unit++) {
            summand.add(unit, sums.get(share), scratch);
          }
        });
    return sums;
  }

  /** Adds some columns of every share to those of the first, and returns them. */
  Strip total(List<Strip> shares, int firstColumn, int rows, int columns) {
    Strip total = shares.get(0).shift(firstColumn);
    for (Strip share : shares.subList(1, shares.size())) {
      loops.addAndRectify(share.shift(firstColumn), total, Outlet.LINEAR, total, rows, columns);
    }
    return total;
  }
}
