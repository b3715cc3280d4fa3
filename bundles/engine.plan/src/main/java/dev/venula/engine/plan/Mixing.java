package dev.venula.engine.plan;

import dev.venula.api.network.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A sparse linear map along one axis. Average pooling, interpolation, broadcasting and moving
 * channels are all such maps, and each one's gradient is its transpose.
 *
 * @param terms for each output position, what adds up to it
 */
public record Mixing(int inputs, List<List<Term>> terms) {
  /** One input position and its weight. */
  public record Term(int input, float weight) {}

  private static Mixing of(int inputs, int outputs, IntFunction<List<Term>> terms) {
    return new Mixing(inputs, IntStream.range(0, outputs).mapToObj(terms).toList());
  }

  public static Mixing identity(int size) {
    return shift(size, size, 0, size);
  }

  /** Moves the first {@code count} inputs to the outputs from {@code first} on. */
  static Mixing shift(int inputs, int outputs, int first, int count) {
    return of(
        inputs,
        outputs,
        at -> at >= first && at < first + count ? List.of(new Term(at - first, 1)) : List.of());
  }

  /** Copies the first input to each of the first {@code count} outputs. */
  static Mixing spread(int inputs, int outputs, int count) {
    return of(inputs, outputs, at -> at < count ? List.of(new Term(0, 1)) : List.of());
  }

  static Mixing average(int inputs, Window window) {
    return of(
        inputs,
        inputs / window.stride(),
        at -> {
          int first = at * window.stride() - window.padding();
          return IntStream.range(Math.max(0, first), Math.min(inputs, first + window.size()))
              .mapToObj(input -> new Term(input, 1f / window.size()))
              .toList();
        });
  }

  static Mixing interpolation(int inputs, int factor) {
    return of(
        inputs,
        inputs * factor,
        at -> {
          double centre = Math.max(0, (at + 0.5) / factor - 0.5);
          int left = (int) centre;
          float share = (float) (centre - left);
          return List.of(
              new Term(left, 1 - share), new Term(Math.min(left + 1, inputs - 1), share));
        });
  }

  public boolean isIdentity() {
    return equals(identity(inputs));
  }

  Mixing transposed() {
    Mixing transposed = of(terms.size(), inputs, at -> new ArrayList<>());
    for (int output = 0; output < terms.size(); output++) {
      for (Term term : terms.get(output)) {
        transposed.terms.get(term.input()).add(new Term(output, term.weight()));
      }
    }
    return transposed;
  }
}
