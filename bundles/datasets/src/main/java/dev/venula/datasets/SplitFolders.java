package dev.venula.datasets;

import dev.venula.api.data.Dataset;
import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A layout that stands either alone in a folder, or once in {@code train} and once in {@code test}.
 */
abstract class SplitFolders implements DatasetReader {
  @Override
  public final Optional<Dataset> read(Path folder) {
    Path training = hasLayout(folder) ? folder : Shelf.inside(folder, "train", "training");
    Path testing = Shelf.inside(folder, "test");
    if (!hasLayout(training) && !hasLayout(testing)) {
      return Optional.empty();
    }
    Pairing pairing = new Pairing();
    List<Sample> test = pair(pairing, testing);
    return Optional.of(
        pairing.dataset(
            name(folder), credit(), Pairing.distinctFrom(test, pair(pairing, training)), test));
  }

  abstract boolean hasLayout(Path side);

  abstract List<Sample> pair(Pairing pairing, Path side);

  abstract String name(Path folder);

  abstract String credit();
}
