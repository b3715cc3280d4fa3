package dev.venula.synthetic;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import java.util.Random;

/**
 * A drawn fundus photo with its true vessels and field of view. It shows nobody's eye.
 *
 * @param vessels all inside the field
 */
public record SyntheticFundus(Photo photo, Mask vessels, Mask field) {
  /**
   * Draws a fundus whose field fills 96% of the shorter side. A seed gives the same eye at every
   * size, less the vessels that are too fine for it.
   */
  public static SyntheticFundus draw(int width, int height, long seed) {
    // Random's first numbers are alike for neighbouring seeds.
    Random random = new Random(new Random(seed).nextLong());
    Eye eye = Eye.random(random);
    Frame frame = new Frame(width, height);
    VesselLayer vessels = new VesselLayer(frame);
    VesselTrees.grow(eye, random).forEach(vessels::draw);
    Photo photo = new Retina(eye, random).photograph(frame, vessels);
    return new SyntheticFundus(photo, vessels.mask(), frame.field());
  }
}
