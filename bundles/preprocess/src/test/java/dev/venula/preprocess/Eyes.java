package dev.venula.preprocess;

import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import dev.venula.synthetic.SyntheticFundus;
import java.util.function.BiFunction;
import org.opencv.core.Mat;

/** A synthetic fundus, and changed copies of its photo. */
final class Eyes {
  static final SyntheticFundus EYE = SyntheticFundus.draw(500, 500, 1);

  private Eyes() {}

  static Photo edited(BiFunction<Mats, Mat, Mat> change) {
    try (Mats mats = new Mats()) {
      Mat image = change.apply(mats, mats.of(EYE.photo()));
      return Photo.ofRgb(image.cols(), image.rows(), Mats.bytes(image));
    }
  }

  /** Lit through a small pupil, which leaves a share of the light outside a soft disc. */
  static Photo shaded(double offCentre, double left) {
    byte[] rgb = EYE.photo().rgb().clone();
    for (int at = 0; at < rgb.length; at++) {
      int row = at / 3 / 500;
      double distance = Math.hypot(at / 3 % 500 - 250 - offCentre, row - 250);
      double light = left + (1 - left) / (1 + Math.exp((distance - 185) / 7));
      rgb[at] = (byte) Math.round((rgb[at] & 255) * light);
    }
    return Photo.ofRgb(500, 500, rgb);
  }
}
