package dev.venula.datasets;

import dev.venula.api.data.Dataset;
import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Sample;
import dev.venula.api.plugin.PluginId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** CHASE_DB1: one folder, with both eyes of 14 children. The first ten are for training. */
@Component
@PluginId("chase-db1")
public final class ChaseReader implements DatasetReader {
  private static final String CREDIT =
      "CHASE_DB1: Kingston University and St George's, University of London (Barman, Fraz, Hoppe,"
          + " Owen, Remagnino, Rudnicka, Uyyanonvara), CC BY 4.0";
  private static final String PHOTO = "image_\\d\\d[lr]";

  @Override
  public Optional<Dataset> read(Path folder) {
    Shelf files = Shelf.of(folder);
    Shelf labels = files.matching(PHOTO + "_1stho").less("_1stho");
    if (labels.isEmpty()) {
      return Optional.empty();
    }
    Shelf second = files.matching(PHOTO + "_2ndho").less("_2ndho");
    Pairing pairing = new Pairing();
    List<Sample> samples =
        pairing.pair(files.matching(PHOTO), labels, Optional.of(second), Optional.empty()).stream()
            .map(sample -> Pairing.renamed(sample, sample.name(), "child " + child(sample.name())))
            .toList();
    return Optional.of(pairing.dataset("CHASE_DB1", CREDIT, samples, name -> child(name) <= 10));
  }

  private static int child(String name) {
    return Integer.parseInt(name.replaceAll("\\D", ""));
  }
}
