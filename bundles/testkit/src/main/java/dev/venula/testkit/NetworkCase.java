package dev.venula.testkit;

import dev.venula.api.network.Network;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small network that tests one thing, with the size of the photos to test it on. */
public record NetworkCase(String name, Network network, int batch, int height, int width) {
  /** Every operation in every variant, then seeded random graphs. */
  public static List<NetworkCase> all() {
    return Stream.concat(
            NamedCases.all().stream(), IntStream.range(0, 16).mapToObj(RandomGraph::draw))
        .toList();
  }

  public Trial trial() {
    return Trial.draw(network, batch, height, width);
  }

  @Override
  public String toString() {
    return "%s, on %d×%d×%d".formatted(name, batch, height, width);
  }
}
