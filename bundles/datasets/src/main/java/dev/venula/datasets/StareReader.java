package dev.venula.datasets;

import dev.venula.api.data.Dataset;
import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Sample;
import dev.venula.api.plugin.PluginId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** STARE's 20 labelled photos. The first ten, up to {@code im0139}, are for training. */
@Component
@PluginId("stare")
public final class StareReader implements DatasetReader {
  private static final String CREDIT =
      "STARE: Hoover, Kouznetsova and Goldbaum, IEEE Transactions on Medical Imaging 19(3), 2000";

  @Override
  public Optional<Dataset> read(Path folder) {
    Shelf photos = Shelf.in(folder, "stare-images");
    if (photos.isEmpty()) {
      return Optional.empty();
    }
    Pairing pairing = new Pairing();
    List<Sample> samples =
        pairing.pair(
            photos,
            Shelf.in(folder, "labels-ah").less("\\.ah"),
            Optional.of(Shelf.in(folder, "labels-vk").less("\\.vk")),
            Optional.empty());
    return Optional.of(
        pairing.dataset("STARE", CREDIT, samples, name -> name.compareToIgnoreCase("im0139") <= 0));
  }
}
