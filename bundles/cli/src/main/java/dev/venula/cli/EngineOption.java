package dev.venula.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --engine ID}. */
final class EngineOption {
  @Option(
      names = "--engine",
      paramLabel = "ID",
      description = "An engine from 'venula list'. Default: the best one that works here.")
  private @Nullable String engine;

  Optional<String> id() {
    return Optional.ofNullable(engine);
  }
}
