package dev.venula.training;

import dev.venula.api.engine.Batch;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** One image of a batch, with the scratch space to fill it again and again. */
final class Patch {
  private final int side;
  private final int channels;
  private final int firstPixel;
  private final float[] photos;
  private final float[] targets;
  private final Warp warp;
  private final Raster image;
  private final Mask field;

  Patch(Batch batch, int index, Recipe.Sampling recipe) {
    side = batch.photos().width();
    channels = batch.photos().channels();
    firstPixel = index * side * side;
    photos = batch.photos().values();
    targets = batch.targets().values();
    warp = new Warp(recipe, side);
    image = new Raster(side, side, channels, new float[side * side * channels]);
    field = new Mask(side, side, new byte[side * side]);
  }

  void fill(Example example, Augmenter augmenter, RandomGenerator random) {
    warp.draw(example, random);
    float[] source = example.anyVariant(random).values();
    for (int row = 0; row < side; row++) {
      cut(example, source, row);
    }
    System.arraycopy(photos, firstPixel * channels, image.values(), 0, image.values().length);
    augmenter.apply(image, field, random);
    keepFieldOfImage();
  }

  /**
   * Interpolates a row bilinearly. Beyond the photo it is 0, as a network pads it, and unscored.
   */
  private void cut(Example example, float[] source, int row) {
    int width = example.width();
    int height = example.height();
    float right = width - 1f;
    float bottom = height - 1f;
    byte[] cover = example.cover();
    byte[] inField = field.pixels();
    float rowX = warp.rowX[row];
    float rowY = warp.rowY[row];
    for (int column = 0; column < side; column++) {
      int local = row * side + column;
      int pixel = firstPixel + local;
      float x = rowX + warp.columnX[column];
      float y = rowY + warp.columnY[column];
      float vessel = 0;
      int scored = 0;
      if (x >= 0 && y >= 0 && x <= right && y <= bottom) {
        int left = Math.min((int) x, width - 2);
        int top = Math.min((int) y, height - 2);
        int at = top * width + left;
        float dx = x - left;
        float dy = y - top;
        interpolate(source, at, width, dx, dy, pixel);
        int a = cover[at];
        int b = cover[at + 1];
        int c = cover[at + width];
        int d = cover[at + width + 1];
        // The nearest pixel's sign bit, so that the very rim of the field is scored too.
        scored = cover[at + width * (int) (dy + 0.5f) + (int) (dx + 0.5f)] >>> 31;
        if (scored != 0 && ((a | b | c | d) & Example.FULL) != 0) {
          vessel =
              mix(a & Example.FULL, b & Example.FULL, c & Example.FULL, d & Example.FULL, dx, dy)
                  / Example.FULL;
        }
      } else {
        Arrays.fill(photos, pixel * channels, (pixel + 1) * channels, 0);
      }
      inField[local] = (byte) -scored;
      targets[2 * pixel] = scored - vessel;
      targets[2 * pixel + 1] = vessel;
    }
  }

  private void interpolate(float[] source, int at, int width, float dx, float dy, int pixel) {
    // The usual case has no loop, whose set-up would cost more than its one turn.
    if (channels == 1) {
      photos[pixel] =
          mix(source[at], source[at + 1], source[at + width], source[at + width + 1], dx, dy);
      return;
    }
    for (int c = 0; c < channels; c++) {
      int above = at * channels + c;
      int below = above + width * channels;
      photos[pixel * channels + c] =
          mix(
              source[above],
              source[above + channels],
              source[below],
              source[below + channels],
              dx,
              dy);
    }
  }

  private static float mix(float a, float b, float c, float d, float dx, float dy) {
    float above = a + dx * (b - a);
    return above + dy * (c + dx * (d - c) - above);
  }

  /** Copies back each run of field pixels, so that the surround looks as it does in use. */
  private void keepFieldOfImage() {
    byte[] inField = field.pixels();
    int start = 0;
    while (start < inField.length) {
      int end = start;
      while (end < inField.length && inField[end] == inField[start]) {
        end++;
      }
      if (inField[start] != 0) {
        System.arraycopy(
            image.values(),
            start * channels,
            photos,
            (firstPixel + start) * channels,
            (end - start) * channels);
      }
      start = end;
    }
  }
}
