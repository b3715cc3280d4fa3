package dev.venula.it.plain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;

/** Runs bundles in whichever framework is on the class path, until one of them stops it. */
public final class BareFramework {
  private BareFramework() {}

  public static void main(String[] jars) throws Exception {
    Framework framework =
        ServiceLoader.load(FrameworkFactory.class)
            .findFirst()
            .orElseThrow()
            .newFramework(Map.of(Constants.FRAMEWORK_STORAGE, "storage"));
    framework.init();
    List<Bundle> bundles = new ArrayList<>();
    for (String jar : jars) {
      bundles.add(framework.getBundleContext().installBundle(Path.of(jar).toUri().toString()));
    }
    framework.start();
    for (Bundle bundle : bundles) {
      bundle.start();
    }
    framework.waitForStop(0);
  }
}
