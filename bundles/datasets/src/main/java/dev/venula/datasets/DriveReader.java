package dev.venula.datasets;

import dev.venula.api.data.Dataset;
import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Sample;
import dev.venula.api.plugin.PluginId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** DRIVE. Today's official download has no test labels, and then the test side is empty. */
@Component
@PluginId("drive")
public final class DriveReader implements DatasetReader {
  private static final String CREDIT =
      "DRIVE: Staal, Abràmoff, Niemeijer, Viergever and van Ginneken, IEEE Transactions on Medical"
          + " Imaging 23(4), 2004";

  @Override
  public Optional<Dataset> read(Path folder) {
    Path training = Shelf.inside(folder, "training");
    if (!Shelf.in(training, "1st_manual").exists()) {
      return Optional.empty();
    }
    Pairing pairing = new Pairing();
    return Optional.of(
        pairing.dataset(
            "DRIVE", CREDIT, side(pairing, training), side(pairing, Shelf.inside(folder, "test"))));
  }

  private static List<Sample> side(Pairing pairing, Path side) {
    Shelf labels = Shelf.in(side, "1st_manual").less("_manual1");
    if (!labels.exists()) {
      return List.of();
    }
    return pairing.pair(
        Shelf.in(side, "images").less("_training|_test"),
        labels,
        Optional.of(Shelf.in(side, "2nd_manual").less("_manual2")),
        Optional.of(Shelf.in(side, "mask").less("_(training|test)_mask")));
  }
}
