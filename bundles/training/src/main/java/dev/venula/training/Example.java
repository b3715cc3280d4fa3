package dev.venula.training;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import java.util.List;
import java.util.random.RandomGenerator;

/** A training photo on the working grid, ready for patches to be cut from it. */
final class Example {
  /** The low bits of a {@link #cover} byte: the share of the pixel that vessels cover. */
  static final int FULL = 0x7F;

  private static final int IN_FIELD = 0x80;

  private final int width;
  private final int height;
  private final byte[] cover;
  private final List<Raster> variants;
  private long fieldPixels;
  private long vesselCover;

  /** Takes the label as shares from 0 to 1, and the preprocessed photo with its altered copies. */
  Example(Raster label, Mask field, List<Raster> variants) {
    width = label.width();
    height = label.height();
    this.variants = List.copyOf(variants);
    cover = new byte[width * height];
    for (int i = 0; i < cover.length; i++) {
      if (field.pixels()[i] != 0) {
        int share = Math.round(FULL * Math.max(0, Math.min(1, label.values()[i])));
        cover[i] = (byte) (IN_FIELD | share);
        fieldPixels++;
        vesselCover += share;
      }
    }
  }

  /** Median-frequency weights of background and vessel. The median of two shares is one half. */
  static List<Float> balance(List<Example> examples) {
    double vessel =
        (double) examples.stream().mapToLong(example -> example.vesselCover).sum()
            / FULL
            / (double) examples.stream().mapToLong(example -> example.fieldPixels).sum();
    if (!(vessel > 0 && vessel < 1)) {
      throw new VenulaException(
          "the training labels must mark both vessels and background inside the field of view");
    }
    return List.of((float) (0.5 / (1 - vessel)), (float) (0.5 / vessel));
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Label and field in one byte a pixel, to spare the cache: it is negative inside the field. */
  byte[] cover() {
    return cover;
  }

  Raster anyVariant(RandomGenerator random) {
    return variants.get(random.nextInt(variants.size()));
  }

  /** The index of a pixel in the field. The tries are limited in case the field is empty. */
  int anyFieldPixel(RandomGenerator random) {
    int pixel = random.nextInt(cover.length);
    for (int tries = 0; cover[pixel] >= 0 && tries < 100; tries++) {
      pixel = random.nextInt(cover.length);
    }
    return pixel;
  }
}
