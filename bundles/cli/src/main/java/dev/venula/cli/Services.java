package dev.venula.cli;

import dev.venula.api.VenulaException;
import java.util.Map;
import java.util.Optional;

/** Finds services when a command asks, so that one missing feature blocks only its own commands. */
interface Services {
  /** The feature that provides each API package's services, where that is not {@code segment}. */
  Map<String, String> FEATURES =
      Map.of(
          "dev.venula.api.data", "train",
          "dev.venula.api.metric", "train",
          "dev.venula.api.train", "train",
          "dev.venula.api.measure", "measure");

  <T> Optional<T> find(Class<T> type);

  /** The service, or a failure that names the feature to install. */
  default <T> T get(Class<T> type) {
    return find(type)
        .orElseThrow(
            () ->
                new VenulaException(
                    "this needs the '%s' feature, which is not installed (no %s service)"
                        .formatted(
                            FEATURES.getOrDefault(type.getPackageName(), "segment"),
                            type.getSimpleName())));
  }
}
