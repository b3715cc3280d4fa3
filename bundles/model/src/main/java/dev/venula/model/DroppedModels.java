package dev.venula.model;

import dev.venula.api.VenulaException;
import dev.venula.api.model.ModelFiles;
import dev.venula.api.model.StoredModel;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.felix.fileinstall.ArtifactInstaller;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Offers the model files in the folders that File Install watches. While a file is being copied
 * over, or is damaged, its last whole content stays in use and the fault is listed beside it.
 */
@Component
public final class DroppedModels implements ArtifactInstaller {
  /** Files rank after bundles, so that a stray file cannot stand in for a shipped model. */
  private static final long WHOLE = Long.MAX_VALUE - 1;

  private static final long FAULTY = Long.MAX_VALUE;

  private final Offers offers;
  private final ModelFiles files;
  private final Map<File, List<Offer>> offered = new HashMap<>();

  @Activate
  public DroppedModels(@Reference Offers offers, @Reference ModelFiles files) {
    this.offers = offers;
    this.files = files;
  }

  @Activate
  void activate(BundleContext context) throws IOException {
    Handover.of(context).take().forEach(this::install);
  }

  /** Hidden files are left alone: macOS writes a {@code ._} twin of each file on some disks. */
  @Override
  public boolean canHandle(File file) {
    String name = file.getName().toLowerCase(Locale.ROOT);
    return name.endsWith(".onnx") && !name.startsWith(".");
  }

  @Override
  public void install(File file) {
    update(file);
  }

  @Override
  public synchronized void update(File file) {
    String id = OnnxModelFiles.id(file.getName());
    List<Offer> before = offered.getOrDefault(file, List.of());
    List<Offer> after = new ArrayList<>();
    try {
      StoredModel model = files.read(file.toPath());
      after.add(new Offer(id, file.toString(), WHOLE, () -> model));
    } catch (VenulaException fault) {
      before.stream().filter(offer -> offer.rank() == WHOLE).forEach(after::add);
      after.add(
          new Offer(
              id,
              file.toString(),
              FAULTY,
              () -> {
                throw fault;
              }));
    }
    offered.put(file, after);
    offers.replace(before, after);
  }

  @Override
  public synchronized void uninstall(File file) {
    offers.replace(Objects.requireNonNullElse(offered.remove(file), List.of()), List.of());
  }

  @Deactivate
  synchronized void deactivate(BundleContext context) throws IOException {
    Handover.of(context).leave(offered.keySet());
    List.copyOf(offered.keySet()).forEach(this::uninstall);
  }
}
