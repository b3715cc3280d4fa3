package dev.venula.launcher;

import dev.venula.api.VenulaException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.osgi.framework.ServiceReference;

/**
 * Venula inside a plain Java program, which needs this jar, the API's and Felix's on its class
 * path. It prints nothing and adds no shutdown hook, and can be started again after it is closed.
 * Thread-safe.
 */
public final class Venula implements AutoCloseable {
  private final Container container;

  private Venula(Container container) {
    this.container = container;
  }

  /**
   * Starts the installation in a folder: an unpacked distribution.
   *
   * @throws VenulaException if it is not one, or one of its bundles cannot start
   */
  public static Venula start(Path home) {
    Container container =
        new Container(
            home,
            // Felix would take over the program's URL handling, for good.
            Map.of("felix.service.urlhandlers", "false"),
            problem -> {
              throw new VenulaException(problem);
            });
    try {
      container.start(Set.of());
    } catch (RuntimeException e) {
      container.close();
      throw e;
    }
    return new Venula(container);
  }

  /**
   * One of the API's services, such as {@link dev.venula.api.segment.Segmenter}.
   *
   * @throws VenulaException if the feature that provides it is not installed
   */
  public <T> T service(Class<T> type) {
    ServiceReference<T> reference = container.context().getServiceReference(type);
    T service = reference == null ? null : container.context().getService(reference);
    if (service == null) {
      throw new VenulaException("no installed feature provides " + type.getSimpleName());
    }
    return service;
  }

  /** Lets calls in flight finish, stops the container and deletes its temporary files. */
  @Override
  public void close() {
    container.close();
  }
}
