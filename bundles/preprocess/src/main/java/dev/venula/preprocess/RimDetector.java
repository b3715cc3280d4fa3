package dev.venula.preprocess;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.FieldDetector;
import dev.venula.opencv.Mats;
import java.util.Optional;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Size;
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

  private static final String NO_RIM =
      "no round field of view: not a fundus photo, or a crop whose scale had to be guessed";
  private static final String SOFT_RIM =
      "the rim of the field is lost in shadow, so its scale had to be guessed";

  @Override
  public Field detect(Photo photo) {
    if (Math.min(photo.width(), photo.height()) < SMALLEST_SIDE) {
      throw new VenulaException(
          photo.width() + "×" + photo.height() + " pixels are too few to show a retina");
    }
    EdgeMap edges = new EdgeMap(photo);
    RimSearch search = new RimSearch(photo, edges);
    Optional<Ellipse> found = search.find();
    Rect frame = new Rect(0, 0, photo.width(), photo.height());
    Aperture aperture = new CutSearch(photo, edges, found.orElse(around(frame))).aperture();
    Mask mask = aperture.mask(photo.width(), photo.height());
    try (Mats mats = new Mats()) {
      Mat field = mats.of(mask);
      Rect box = Imgproc.boundingRect(field);
      if (box.empty()) {
        throw new VenulaException("no field of view was found");
      }
      Ellipse rim = found.orElse(around(box));
      Size diameters =
          rim.elongation() < ROUND
              ? new Size(2 * rim.radius(), 2 * rim.radius())
              : new Size(2 * rim.rx(), 2 * rim.ry());
      Quality quality =
          new Quality(Appearance.of(mats, photo, field, box, diameters), 2 * rim.radius());
      Optional<String> warning = quality.warning().or(() -> doubtOfScale(found, search));
      return new Field(
          mask, diameters.width, diameters.height, quality.score(), warning.stream().toList());
    }
  }

  private static Optional<String> doubtOfScale(Optional<Ellipse> rim, RimSearch search) {
    return rim.isEmpty() ? Optional.of(NO_RIM) : rim.filter(search::isSoft).map(soft -> SOFT_RIM);
  }

  /** The smallest field from which a box could have been cropped. */
  private static Ellipse around(Rect box) {
    double radius = Math.hypot(box.width, box.height) / 2;
    return new Ellipse(box.x + box.width / 2.0, box.y + box.height / 2.0, radius, radius);
  }
}
