package dev.venula.launcher;

import dev.venula.api.VenulaException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Runs one command line in a fresh container, for the {@code venula} script. */
public final class Main {
  /** How long an interrupted command has to save its work. */
  private static final long GRACE_SECONDS = 60;

  /** The command line starts it when a command has a use for it, which segmenting has not. */
  private static final Set<String> DEFERRED = Set.of("train");

  private Main() {}

  public static void main(String[] arguments) throws InvalidSyntaxException {
    Thread command = Thread.currentThread();
    CountDownLatch finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(command, finished)));
    loadVectorApi();
    int status = 1;
    Path home = Path.of(System.getProperty("venula.home", "."));
    try (Container container = new Container(home, Map.of(), Main::report)) {
      container.start(DEFERRED);
      Predicate<String> starter = container::startFeature;
      container
          .context()
          .registerService(
              Predicate.class,
              starter,
              FrameworkUtil.asDictionary(Map.of("venula.features", true)));
      status = commandLine(container.context()).applyAsInt(arguments);
    } catch (VenulaException e) {
      report(String.valueOf(e.getMessage()));
    } finally {
      finished.countDown();
    }
    System.exit(status);
  }

  @SuppressWarnings("unchecked")
  private static ToIntFunction<String[]> commandLine(BundleContext context)
      throws InvalidSyntaxException {
    ServiceReference<?>[] found =
        context.getServiceReferences(ToIntFunction.class.getName(), "(venula.command=venula)");
    if (found == null) {
      throw new VenulaException("the 'cli' and 'scr' features are not both installed");
    }
    return (ToIntFunction<String[]>) context.getService(found[0]);
  }

  /**
   * Does what {@code --add-modules} would, but without the warning that the JVM then prints at
   * every start and cannot be told not to.
   */
  private static void loadVectorApi() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException e) {
      report("this Java offers no Vector API, so the cpu engine will be slower");
    }
  }

  private static void interrupt(Thread command, CountDownLatch finished) {
    command.interrupt();
    try {
      if (!finished.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
        report("the command did not stop in time");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void report(String problem) {
    System.err.println("venula: " + problem);
  }
}
