package dev.venula.datasets;

import dev.venula.api.data.DatasetReader;
import dev.venula.api.data.Sample;
import dev.venula.api.plugin.PluginId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Anyone's own data: {@code images}, {@code labels} and perhaps {@code fov}, paired by name. */
@Component(service = DatasetReader.class, property = "service.ranking:Integer=-100")
@PluginId("folders")
public final class FoldersReader extends SplitFolders {
  @Override
  boolean hasLayout(Path side) {
    return Shelf.in(side, "images").exists() && Shelf.in(side, "labels").exists();
  }

  @Override
  List<Sample> pair(Pairing pairing, Path side) {
    Shelf photos = Shelf.in(side, "images");
    return pairing.pair(
        photos,
        namedLike(photos, Shelf.in(side, "labels")),
        Optional.empty(),
        Optional.of(namedLike(photos, Shelf.in(side, "fov"))));
  }

  /** Drops the endings that people give masks, unless the photos' names have them too. */
  private static Shelf namedLike(Shelf photos, Shelf masks) {
    String ending = "[-_.](label|mask|gt|seg|vessels|manual1?|fov)";
    return photos.matching(".*" + ending).isEmpty() ? masks.less(ending) : masks;
  }

  @Override
  String name(Path folder) {
    return Shelf.nameOf(folder);
  }

  @Override
  String credit() {
    return "";
  }
}
