package dev.venula.it.plain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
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
      start(bundle);
    }
    framework.waitForStop(0);
  }

  /** Eclipse starts a bundle that p2 installed only if it is lazy, and then only as far as that. */
  private static void start(Bundle bundle) throws BundleException {
    if (!Boolean.getBoolean("like.eclipse") || !bundle.getLocation().contains("/plugins/")) {
      bundle.start();
    } else if (bundle.getHeaders().get(Constants.BUNDLE_ACTIVATIONPOLICY) != null) {
      bundle.start(Bundle.START_ACTIVATION_POLICY);
    }
  }
}
