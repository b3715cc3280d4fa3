package dev.venula.api.plugin;

import java.util.List;

/** Several leases that close together. */
public record Leases<T extends Plugin>(List<Lease<T>> all) implements AutoCloseable {
  public Leases {
    all = List.copyOf(all);
  }

  @Override
  public void close() {
    all.forEach(Lease::close);
  }
}
