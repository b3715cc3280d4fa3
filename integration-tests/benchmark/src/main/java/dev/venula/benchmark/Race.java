package dev.venula.benchmark;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One row of the table: Venula against the fastest of some peers. */
final class Race {
  /** Idle OpenMP threads spin for 200 ms before they sleep, which would slow the next in turn. */
  private static final Duration PAUSE = Duration.ofMillis(350);

  private final String work;
  private final double target;
  private final Map<String, Contestant> contestants = new LinkedHashMap<>();
  private final Set<String> bystanders = new HashSet<>();

  /** The target is how many times as fast as the fastest peer Venula should be. */
  Race(String work, double target, Contestant venula) {
    this.work = work;
    this.target = target;
    contestants.put("Venula", venula);
  }

  static void printHeading() {
    System.out.println("| Work | Venula, ms | Against, ms | Ratio | Target |");
    System.out.println("|---|---|---|---|---|");
  }

  Race against(String name, Contestant peer) {
    contestants.put(name, peer);
    return this;
  }

  /** Times another contestant too, which the target does not apply to. */
  Race beside(String name, Contestant other) {
    bystanders.add(name);
    return against(name, other);
  }

  /** Runs everybody in turn, first untimed, prints the medians, and closes the contestants. */
  void run(int warmUps, int rounds) {
    List<String> names = List.copyOf(contestants.keySet());
    double[][] times = new double[names.size()][rounds];
    try {
      for (int round = -warmUps; round < rounds; round++) {
        int index = 0;
        for (Contestant contestant : contestants.values()) {
          Bench.sleep(PAUSE);
          times[index++][Math.max(0, round)] = contestant.seconds();
        }
      }
    } finally {
      contestants.values().forEach(Contestant::close);
    }
    double[] medians = Stream.of(times).mapToDouble(Race::median).toArray();
    double ratio =
        IntStream.range(1, names.size())
                .filter(i -> !bystanders.contains(names.get(i)))
                .mapToDouble(i -> medians[i])
                .min()
                .orElseThrow()
            / medians[0];
    String peers =
        IntStream.range(1, names.size())
            .mapToObj(i -> names.get(i) + " " + milliseconds(medians[i]))
            .collect(Collectors.joining("; "));
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %.2f | %s%s |%n",
        work,
        milliseconds(medians[0]),
        peers,
        ratio,
        target,
        ratio < target ? ", **missed**" : "");
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static String milliseconds(double seconds) {
    return String.format(
        Locale.ROOT, seconds < 0.01 ? "%.2f" : seconds < 0.1 ? "%.1f" : "%.0f", seconds * 1000);
  }
}
