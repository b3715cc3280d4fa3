package dev.venula.datasets;

import dev.venula.api.data.Dataset;
import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Sample;
import dev.venula.api.plugin.PluginId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** HRF: 15 photos in each of three classes. The first five of each are for training. */
@Component
@PluginId("hrf")
public final class HrfReader implements DatasetReader {
  private static final String CREDIT =
      "HRF: Budai, Bock, Maier, Hornegger and Michelson, International Journal of Biomedical"
          + " Imaging, 2013, CC BY 4.0";

  /** A public mirror lacks these three labels. Their photos are then left out. */
  private static final Set<String> OPTIONAL = Set.of("11_h", "12_h", "13_h");

  @Override
  public Optional<Dataset> read(Path folder) {
    Shelf labels = Shelf.in(folder, "manual1");
    if (!labels.exists()) {
      return Optional.empty();
    }
    Shelf photos = Shelf.in(folder, "images");
    photos
        .files()
        .keySet()
        .removeIf(key -> OPTIONAL.contains(key) && !labels.files().containsKey(key));
    Pairing pairing = new Pairing();
    Shelf fields = Shelf.in(folder, "mask").less("_mask");
    List<Sample> samples = pairing.pair(photos, labels, Optional.empty(), Optional.of(fields));
    return Optional.of(pairing.dataset("HRF", CREDIT, samples, name -> name.matches("0[1-5]_.*")));
  }
}
