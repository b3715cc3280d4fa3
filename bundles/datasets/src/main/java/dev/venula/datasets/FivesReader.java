package dev.venula.datasets;

import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Sample;
import dev.venula.api.plugin.PluginId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** FIVES: photos in {@code Original} and labels in {@code Ground truth}. */
@Component(service = DatasetReader.class)
@PluginId("fives")
public final class FivesReader extends SplitFolders {
  @Override
  boolean hasLayout(Path side) {
    return Shelf.in(side, "Original").exists() && Shelf.in(side, "Ground truth").exists();
  }

  @Override
  List<Sample> pair(Pairing pairing, Path side) {
    return pairing.pair(
        Shelf.in(side, "Original"),
        Shelf.in(side, "Ground truth"),
        Optional.empty(),
        Optional.empty());
  }

  @Override
  String name(Path folder) {
    return "FIVES";
  }

  @Override
  String credit() {
    return "FIVES: Jin et al., Scientific Data 9:475, 2022, CC BY 4.0";
  }
}
