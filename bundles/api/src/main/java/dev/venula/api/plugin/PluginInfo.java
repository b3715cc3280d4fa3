package dev.venula.api.plugin;

import java.util.Locale;
import java.util.Optional;

/**
 * A snapshot of one installed plug-in.
 *
 * @param type the API type that it implements
 * @param bundle the symbolic name and version of the bundle that holds it
 * @param problem why it cannot be used; empty if it can
 */
public record PluginInfo(
    Class<? extends Plugin> type, String id, int version, String bundle, Optional<String> problem) {
  /** The type in words, such as {@code image reader}. */
  public String kind() {
    return kind(type);
  }

  public static String kind(Class<? extends Plugin> type) {
    return type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
  }
}
