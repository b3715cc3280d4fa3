package dev.venula.launcher;

import dev.venula.api.VenulaException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;

/**
 * A Felix that runs the bundles in an installation's {@code features} folder where they lie. It
 * writes only to a temporary folder of its own, so installations can be read-only and shared.
 */
final class Container implements AutoCloseable {
  /** The API is on the class path instead, so that the program outside shares its classes. */
  private static final String API = "api.jar";

  /** They open a prompt, a watched folder or a port, so only their own commands start them. */
  private static final Set<String> ON_REQUEST = Set.of("hotswap", "shell", "console", "web");

  private static final long STOP_MILLIS = 60_000;

  private final Path features;
  private final Consumer<String> problems;
  private final Set<String> started = new HashSet<>();
  private final Path storage;
  private final Framework framework;

  /** Tells {@code problems} of each bundle that cannot start, and goes on without it. */
  Container(Path home, Map<String, String> properties, Consumer<String> problems) {
    this.features = home.toAbsolutePath().resolve("features");
    this.problems = problems;
    Map<String, String> all = new HashMap<>();
    all.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, apiExports() + ",jdk.incubator.vector");
    all.put("felix.cache.locking", "false");
    // With so few bundles, the resolver's threads cost more than they save.
    all.put("felix.resolver.parallelism", "1");
    if (System.getenv("VENULA_DEBUG") == null) {
      all.put("felix.log.level", "0");
      all.put("ds.log.enabled", "false");
    }
    all.putAll(properties);
    try {
      storage = Files.createTempDirectory("venula-");
    } catch (IOException e) {
      throw new VenulaException("cannot write to the temporary folder: " + e.getMessage(), e);
    }
    all.put(Constants.FRAMEWORK_STORAGE, storage.toString());
    framework = new Felix(all);
  }

  /**
   * Starts the framework, and every feature but the deferred and those that wait to be asked for.
   */
  void start(Set<String> deferred) {
    try {
      framework.start();
    } catch (BundleException e) {
      throw new VenulaException("the framework cannot start: " + e.getMessage(), e);
    }
    startFeatures(
        children(features).stream()
            .map(File::getName)
            .filter(name -> !ON_REQUEST.contains(name) && !deferred.contains(name))
            .toList());
  }

  /** Starts a feature unless that has been done. False if it is not installed. */
  boolean startFeature(String name) {
    startFeatures(List.of(name));
    return !children(features.resolve(name)).isEmpty();
  }

  private synchronized void startFeatures(List<String> names) {
    List<Bundle> bundles = new ArrayList<>();
    for (String name : names.stream().filter(started::add).toList()) {
      for (File bundle : children(features.resolve(name))) {
        try {
          if (!bundle.getName().equals(API)) {
            bundles.add(context().installBundle("reference:" + bundle.toURI().toASCIIString()));
          }
        } catch (BundleException e) {
          problems.accept(bundle + " is not a usable bundle: " + e.getMessage());
        }
      }
    }
    for (Bundle bundle : bundles) {
      try {
        bundle.start();
      } catch (BundleException e) {
        problems.accept("bundle " + bundle.getSymbolicName() + " cannot start: " + e.getMessage());
      }
    }
  }

  BundleContext context() {
    return framework.getBundleContext();
  }

  /** Stops the framework and deletes its files, even if this thread has been interrupted. */
  @Override
  public void close() {
    boolean interrupted = Thread.interrupted();
    try {
      framework.stop();
      framework.waitForStop(STOP_MILLIS);
    } catch (BundleException e) {
      problems.accept("the framework did not stop: " + e.getMessage());
    } catch (InterruptedException e) {
      interrupted = true;
    } finally {
      delete(storage);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private String apiExports() {
    Path api = features.resolve("segment").resolve(API);
    try (JarFile jar = new JarFile(api.toFile())) {
      return jar.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE);
    } catch (IOException e) {
      throw new VenulaException("this is not a Venula installation: cannot read " + api, e);
    }
  }

  /** In name order, without hidden files such as those that macOS adds. */
  private static List<File> children(Path folder) {
    File[] files = folder.toFile().listFiles(file -> !file.getName().startsWith("."));
    return files == null ? List.of() : Arrays.stream(files).sorted().toList();
  }

  /** Deletes what it can: Windows keeps a loaded library's file until the process ends. */
  private static void delete(Path path) {
    File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
    if (children != null) {
      Arrays.stream(children).map(File::toPath).forEach(Container::delete);
    }
    boolean unused = path.toFile().delete();
  }
}
