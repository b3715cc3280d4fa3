package dev.venula.it;

import dev.venula.api.image.Images;
import dev.venula.api.model.Model;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.Provenance;
import dev.venula.api.network.Network;
import dev.venula.api.network.Node;
import dev.venula.api.network.Weights;
import dev.venula.api.plugin.Choice;
import dev.venula.api.plugin.Plugins;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessing;
import dev.venula.launcher.Venula;
import dev.venula.synthetic.SyntheticFundus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.FrameworkWiring;

/** The installation, running in Felix in this JVM. All tests share one, and leave it as it was. */
final class Running implements AutoCloseable {
  static final SyntheticFundus FUNDUS = SyntheticFundus.draw(320, 300, 1);

  private final Venula venula = Venula.start(Product.INSTALLATION);
  private final BundleContext framework =
      FrameworkUtil.getBundle(venula.service(Plugins.class).getClass())
          .getBundleContext()
          .getBundle(0)
          .getBundleContext();

  /** Hands it to any test, or set-up method, that has such a parameter. */
  static final class Shared implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Running.class;
    }

    @Override
    public Running resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(Running.class, type -> new Running(), Running.class);
    }
  }

  <T> T service(Class<T> type) {
    return venula.service(type);
  }

  List<Bundle> bundles() {
    return List.of(framework.getBundles());
  }

  Bundle bundle(String name) {
    return bundles().stream()
        .filter(bundle -> bundle.getSymbolicName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  Bundle install(byte[] jar) throws BundleException {
    Bundle bundle = framework.installBundle("test:" + UUID.randomUUID(), stream(jar));
    bundle.start();
    return bundle;
  }

  void update(Bundle bundle, byte[] jar) throws BundleException, InterruptedException {
    bundle.update(stream(jar));
    refresh();
  }

  void uninstall(Bundle bundle) throws BundleException, InterruptedException {
    bundle.uninstall();
    refresh();
  }

  /** Uninstalls whatever {@link #install} has left. */
  void uninstallAll() throws BundleException, InterruptedException {
    for (Bundle bundle : bundles()) {
      if (bundle.getLocation().startsWith("test:")) {
        uninstall(bundle);
      }
    }
  }

  Path writePhoto(Path file) throws IOException {
    return Files.write(file, service(Images.class).png(FUNDUS.photo()));
  }

  /** Writes a small untrained model whose preprocessing is the green channel, then these steps. */
  Path writeModel(Path file, String steps) {
    Network network = new Network(Node.input(1).conv(3, 4).sigmoid().conv(1, 2));
    Provenance provenance =
        new Provenance(
            Choice.parse("tiny@1"),
            "",
            Settings.NONE,
            "cpu",
            List.of(),
            Map.of(),
            Optional.empty());
    Preprocessing preprocessing = new Preprocessing(48, Choice.parseAll("green@1," + steps));
    Weights weights = Weights.initial(network, 1);
    service(ModelFiles.class)
        .write(
            new Model(weights, preprocessing, Model.VESSEL_CLASSES, 0.5, false, provenance), file);
    return file;
  }

  /** Writes a folder of a few drawn photos with their labels. */
  Path writeDataset(Path folder) throws IOException {
    Images images = service(Images.class);
    for (int seed = 0; seed < 4; seed++) {
      SyntheticFundus eye = SyntheticFundus.draw(160, 160, seed);
      String name = "eye" + seed + ".png";
      Files.write(subfolder(folder, "images").resolve(name), images.png(eye.photo()));
      Files.write(subfolder(folder, "labels").resolve(name), images.png(eye.vessels()));
    }
    return folder;
  }

  @Override
  public void close() {
    venula.close();
  }

  private void refresh() throws InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    framework
        .getBundle()
        .adapt(FrameworkWiring.class)
        .refreshBundles(null, event -> done.countDown());
    done.await();
  }

  private static Path subfolder(Path folder, String name) throws IOException {
    return Files.createDirectories(folder.resolve(name));
  }

  private static ByteArrayInputStream stream(byte[] jar) {
    return new ByteArrayInputStream(jar);
  }
}
