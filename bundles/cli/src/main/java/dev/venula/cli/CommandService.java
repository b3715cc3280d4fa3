package dev.venula.cli;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/**
 * Runs a command line and gives its exit status. The service has one of the JDK's types because its
 * caller, the launcher, is outside the framework.
 */
@Component(property = "venula.command=venula")
public final class CommandService implements ToIntFunction<String[]> {
  private static final int GRACE_SECONDS = 5;

  private final Services services;
  private final ReadWriteLock running = new ReentrantReadWriteLock();

  @Activate
  public CommandService(BundleContext context) {
    services =
        new Services() {
          @Override
          public <T> Optional<T> find(Class<T> type) {
            return Optional.ofNullable(context.getServiceReference(type)).map(context::getService);
          }
        };
  }

  @Override
  @SuppressWarnings("DefaultCharset") // A console expects the platform's encoding.
  public int applyAsInt(String[] arguments) {
    running.readLock().lock();
    try {
      return Venula.run(
          services,
          new PrintWriter(System.out, true),
          new PrintWriter(System.err, true),
          arguments);
    } finally {
      running.readLock().unlock();
    }
  }

  /** Lets commands return first: once the framework has stopped, they can load no class. */
  @Deactivate
  void deactivate() throws InterruptedException {
    if (running.writeLock().tryLock(GRACE_SECONDS, TimeUnit.SECONDS)) {
      running.writeLock().unlock();
    }
  }
}
