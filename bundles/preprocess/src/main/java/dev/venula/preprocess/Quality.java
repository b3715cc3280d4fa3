package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Rect;

/**
 * How well a field can be graded.
 *
 * @param colour the field's mean colour
 */
record Quality(Colour colour) {
  private static final int DIAMETER = 320;

  /** The score is a half at this limit, below which it gives a warning. */
  private static final double DARKEST = 30;

  static Quality of(Photo photo, Rect box, double fieldWidth, double fieldHeight) {
    int width = (int) Math.ceil(box.width * DIAMETER / fieldWidth);
    int height = (int) Math.ceil(box.height * DIAMETER / fieldHeight);
    try (Mats mats = new Mats()) {
      double[] mean = Core.mean(Thumbnail.of(mats, photo, box, width, height)).val;
      return new Quality(new Colour((int) mean[0], (int) mean[1], (int) mean[2]));
    }
  }

  double score() {
    return Math.min(1, brightness() / DARKEST / 2);
  }

  List<String> warnings() {
    return brightness() < DARKEST ? List.of("too dark to grade") : List.of();
  }

  private int brightness() {
    return Math.max(colour.red(), Math.max(colour.green(), colour.blue()));
  }
}
