package dev.venula.cli;

import dev.venula.api.VenulaException;
import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.Constants;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The framework that the launcher started. In any other host there is no such service. */
@Component(service = Container.class)
public final class Container {

  private final BundleContext context;
  private final Predicate<String> features;

  @Activate
  public Container(
      BundleContext context,
      @Reference(target = "(venula.features=true)") Predicate<String> features) {
    this.context = context;
    this.features = features;
  }

  /**
   * Starts a feature that waits to be asked for. Its bundles read system properties as they start.
   */
  void start(String feature) {
    if (!startIfInstalled(feature)) {
      throw new VenulaException("this needs the '" + feature + "' feature, which is not installed");
    }
  }

  boolean startIfInstalled(String feature) {
    return features.test(feature);
  }

  /** A folder that is deleted as the program ends. */
  Path scratch(String name) {
    File folder = context.getDataFile(name);
    boolean unused = folder.mkdirs();
    return folder.toPath();
  }

  /** Opens a Gogo prompt on standard input, whose end stops the framework. */
  void prompt() {
    System.setProperty("gosh.args", "--quiet");
    // The console comes last, so that the commands are there for its first line.
    start("shell");
    start("console");
  }

  /** Runs work that may itself stop the framework, then waits for that to begin, or for Ctrl-C. */
  void runUntilStopped(Runnable work) {
    CountDownLatch stopping = new CountDownLatch(1);
    SynchronousBundleListener listener =
        event -> {
          if (event.getBundle().getBundleId() == Constants.SYSTEM_BUNDLE_ID
              && event.getType() == BundleEvent.STOPPING) {
            stopping.countDown();
          }
        };
    context.addBundleListener(listener);
    work.run();
    try {
      stopping.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
