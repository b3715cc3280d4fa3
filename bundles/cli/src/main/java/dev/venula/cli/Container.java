package dev.venula.cli;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.VenulaException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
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
  private static final String PLUGINS = "(?i)[^.].*\\.(jar|onnx)";
  private static final String PLUGINS_AND_CONFIGURATION = "(?i)[^.].*\\.(jar|onnx|cfg)";

  /** File Install takes a file once it is the same at two looks. */
  private static final int POLL_MILLIS = 200;

  private static final int NEVER = Integer.MAX_VALUE;

  private final BundleContext context;
  private final Predicate<String> features;
  private boolean loaded;

  /** Kept, because a logger that is collected forgets its handler. */
  private @Nullable Logger fileInstallLog;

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

  /**
   * Installs the folder's plug-ins for a single command, once. Configuration is left out, as it
   * would arrive while the command runs.
   */
  synchronized void load(Path folder) {
    String[] found = folder.toFile().list((File parent, String name) -> name.matches(PLUGINS));
    if (!loaded && found != null && found.length > 0) {
      startFileInstall(folder, PLUGINS, NEVER);
    }
  }

  /** Installs the folder's plug-ins and configuration, and follows their changes. */
  synchronized void watch(Path folder) {
    if (!Files.isDirectory(folder) && !folder.toFile().mkdirs()) {
      throw new InvalidRequestException(folder + ": cannot be made the plug-ins folder");
    }
    startFileInstall(folder, PLUGINS_AND_CONFIGURATION, POLL_MILLIS);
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

  private void startFileInstall(Path folder, String filter, int pollMillis) {
    String path = folder.toAbsolutePath().normalize().toString();
    if (path.contains(",")) {
      throw new InvalidRequestException(path + ": File Install cannot watch a path with a comma");
    }
    set("dir", path);
    set("filter", filter);
    set("poll", pollMillis);
    set("noInitialDelay", true);
    set("subdir.mode", "skip");
    set("enableConfigSave", false);
    set("optionalImportRefreshScope", "managed");
    set("tmpdir", scratch("fileinstall"));
    set("log.default", "jul");
    set("log.level", 2);
    fileInstallLog = Logger.getLogger("fileinstall");
    fileInstallLog.setUseParentHandlers(false);
    fileInstallLog.addHandler(new OneLine());
    loaded = true;
    // A plug-in may refer to any service.
    startIfInstalled("train");
    start("hotswap");
  }

  private static void set(String key, Object value) {
    System.setProperty("felix.fileinstall." + key, value.toString());
  }

  /** Shows why a plug-in was not installed, without the stack trace. */
  private static final class OneLine extends Handler {
    @Override
    public void publish(LogRecord entry) {
      Throwable cause = entry.getThrown();
      String line = entry.getMessage() + (cause == null ? "" : ": " + cause.getMessage());
      // Felix ends by listing again what it has just named.
      System.err.println(
          "venula: "
              + line.replaceAll("\\s+", " ").replaceFirst(" Unresolved requirements: .*", ""));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
