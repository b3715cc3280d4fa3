package dev.venula.api.plugin;

import dev.venula.api.InvalidRequestException;
import java.util.ArrayList;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The service that knows every installed plug-in. Thread-safe. */
@ProviderType
public interface Plugins {
  /**
   * Leases one plug-in, waiting briefly if its bundle is being updated.
   *
   * @throws InvalidRequestException if there is no such plug-in, or it has no such setting
   */
  <T extends Plugin> Lease<T> lease(Class<T> type, Choice choice);

  /** Leases each choice in order, or none if one fails. */
  default <T extends Plugin> Leases<T> lease(Class<T> type, List<Choice> choices) {
    List<Lease<T>> leases = new ArrayList<>();
    try {
      choices.forEach(choice -> leases.add(lease(type, choice)));
    } catch (RuntimeException e) {
      leases.forEach(Lease::close);
      throw e;
    }
    return new Leases<>(leases);
  }

  /** Leases the highest version of every plug-in of a type, by service ranking and then by id. */
  <T extends Plugin> Leases<T> leaseAll(Class<T> type);

  /** Every plug-in, usable or not, by type and id. It starts each one, which can be slow. */
  List<PluginInfo> list();

  /** The same for one type, leaving the others unstarted. */
  default List<PluginInfo> list(Class<? extends Plugin> type) {
    return list().stream().filter(plugin -> plugin.type() == type).toList();
  }
}
