package dev.venula.preprocess;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.FieldDetector;
import dev.venula.opencv.Mats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Rect;
import org.opencv.imgproc.Imgproc;
import org.osgi.service.component.annotations.Component;

/**
 * Finds the field by its rim, whatever the colour of the surround and whatever is written on it.
 */
@Component
@PluginId("rim")
public final class RimDetector implements FieldDetector {
  private static final int SMALLEST_SIDE = 32;

  /** Fields less oval than this are taken as round, and are not stretched. */
  private static final double ROUND = 1.03;

  @Override
  public Field detect(Photo photo) {
    if (Math.min(photo.width(), photo.height()) < SMALLEST_SIDE) {
      throw new VenulaException(
          photo.width() + "×" + photo.height() + " pixels are too few to show a retina");
    }
    EdgeMap edges = new EdgeMap(photo);
    Optional<Ellipse> found = new RimSearch(photo, edges).find();
    Rect frame = new Rect(0, 0, photo.width(), photo.height());
    Aperture aperture = new CutSearch(photo, edges, found.orElse(around(frame))).aperture();
    Mask mask = aperture.mask(photo.width(), photo.height());
    Rect box = boxOf(mask);
    if (box.empty()) {
      throw new VenulaException("no field of view was found");
    }
    Ellipse rim = found.orElseGet(() -> around(box));
    boolean round = rim.elongation() < ROUND;
    double width = 2 * (round ? rim.radius() : rim.rx());
    double height = 2 * (round ? rim.radius() : rim.ry());

    Quality quality = Quality.of(photo, box, width, height);
    List<String> warnings = new ArrayList<>(quality.warnings());
    if (found.isEmpty()) {
      warnings.add(
          "no round field of view: not a fundus photo, or a crop whose scale had to be guessed");
    }
    return new Field(mask, width, height, quality.score(), warnings);
  }

  /** The smallest field from which a box could have been cropped. */
  private static Ellipse around(Rect box) {
    double radius = Math.hypot(box.width, box.height) / 2;
    return new Ellipse(box.x + box.width / 2.0, box.y + box.height / 2.0, radius, radius);
  }

  private static Rect boxOf(Mask mask) {
    try (Mats mats = new Mats()) {
      return Imgproc.boundingRect(mats.of(mask));
    }
  }
}
