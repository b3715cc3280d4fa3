package dev.venula.cli;

import dev.venula.api.InvalidRequestException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Has Felix File Install take in a folder of plug-ins. */
@Component(service = PluginsFolder.class)
public final class PluginsFolder {
  private static final String PLUGINS = "(?i)[^.].*\\.(jar|onnx)";
  private static final String PLUGINS_AND_CONFIGURATION = "(?i)[^.].*\\.(jar|onnx|cfg)";

  /** File Install takes a file once it is the same at two looks. */
  private static final int POLL_MILLIS = 200;

  private static final int NEVER = Integer.MAX_VALUE;

  private final Container container;
  private boolean loaded;

  /** Kept, because a logger that is collected forgets its handler. */
  private @Nullable Logger fileInstallLog;

  @Activate
  public PluginsFolder(@Reference Container container) {
    this.container = container;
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
    set("tmpdir", container.scratch("fileinstall"));
    set("log.default", "jul");
    set("log.level", 2);
    fileInstallLog = Logger.getLogger("fileinstall");
    fileInstallLog.setUseParentHandlers(false);
    fileInstallLog.addHandler(new OneLine());
    loaded = true;
    // A plug-in may refer to any service.
    container.startIfInstalled("train");
    container.start("hotswap");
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
