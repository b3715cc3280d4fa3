package dev.venula.preprocess;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.preprocess.Field;
import dev.venula.api.preprocess.ScaledPhoto;
import dev.venula.opencv.Mats;
import java.util.Arrays;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * A photo's field, cropped to its bounding box and scaled until it is round and of the working
 * diameter. The surround is black, whatever it was in the photo.
 *
 * @param source the field on the photo's grid
 * @param box the part of the photo that the working grid covers
 */
record FieldCrop(Mask source, Rect box, Raster image, Mask field) implements ScaledPhoto {
  /** How far the surround's colour bleeds into the field, in the coarser grid's pixels. */
  private static final int BLEED = 2;

  /** Bounds the cost of repainting the rim of a field that is too small to grade anyway. */
  private static final double MOST_ZOOM = 4;

  static FieldCrop of(Photo photo, Field field, int diameter) {
    try (Mats mats = new Mats()) {
      Mat source = mats.of(field.mask());
      Rect box = Imgproc.boundingRect(source);
      if (box.empty()) {
        throw new VenulaException("the field of view is empty");
      }
      Size size =
          new Size(
              (double) Math.max(1, Math.round(box.width * diameter / field.width())),
              (double) Math.max(1, Math.round(box.height * diameter / field.height())));
      Mat inside = mats.resized(mats.own(source.submat(box)), size, Imgproc.INTER_LINEAR);
      Imgproc.threshold(inside, inside, 127, 255, Imgproc.THRESH_BINARY);
      Mat core = mats.empty();
      double zoom =
          Math.min(MOST_ZOOM, Math.max(1, diameter / Math.min(field.width(), field.height())));
      int bleed = (int) Math.round(BLEED * zoom);
      Size reach = new Size(2 * bleed + 1, 2 * bleed + 1);
      Imgproc.erode(
          inside, core, mats.own(Imgproc.getStructuringElement(Imgproc.MORPH_ELLIPSE, reach)));
      Raster image = scaled(mats, mats.own(mats.of(photo).submat(box)), size);
      Mask working = Mats.mask(inside);
      replaceSurround(image, working, Mats.mask(core), bleed + 1);
      return new FieldCrop(field.mask(), box, image, working);
    }
  }

  @Override
  public Raster scale(Mask label) {
    if (label.width() != source.width() || label.height() != source.height()) {
      throw new VenulaException(
          "the label is %d×%d, but its photo is %d×%d"
              .formatted(label.width(), label.height(), source.width(), source.height()));
    }
    try (Mats mats = new Mats()) {
      Mat crop = mats.own(mats.of(label).submat(box));
      Mat cover = mats.resized(crop, new Size(image.width(), image.height()), Imgproc.INTER_LINEAR);
      return Mats.raster(mats.converted(cover, CvType.CV_32F, 1 / 255.0));
    }
  }

  @Override
  public Raster restore(Raster working) {
    if (working.width() != image.width()
        || working.height() != image.height()
        || working.channels() != 1) {
      throw new IllegalArgumentException("only one channel on the working grid can be restored");
    }
    float[] values = new float[source.pixels().length];
    try (Mats mats = new Mats()) {
      Mat restored = mats.resized(mats.of(working), box.size(), Imgproc.INTER_LINEAR);
      float[] row = new float[box.width];
      for (int y = 0; y < box.height; y++) {
        restored.get(y, 0, row);
        copyInside(row, source.pixels(), values, (box.y + y) * source.width() + box.x);
      }
    }
    return new Raster(source.width(), source.height(), 1, values);
  }

  private static void copyInside(float[] row, byte[] inside, float[] values, int start) {
    for (int x = 0; x < row.length; x++) {
      if (inside[start + x] != 0) {
        values[start + x] = row[x];
      }
    }
  }

  private static Raster scaled(Mats mats, Mat crop, Size size) {
    // Floats keep a dark photo's faint steps, but for a large one they would take too much memory.
    if (crop.total() > 4 * size.area()) {
      Mat shrunk = mats.resized(crop, size, Imgproc.INTER_CUBIC);
      return Mats.raster(mats.converted(shrunk, CvType.CV_32F, 1 / 255.0));
    }
    Mat scaled =
        mats.resized(mats.converted(crop, CvType.CV_32F, 1 / 255.0), size, Imgproc.INTER_CUBIC);
    // Cubic interpolation overshoots.
    Imgproc.threshold(scaled, scaled, 1, 1, Imgproc.THRESH_TRUNC);
    Imgproc.threshold(scaled, scaled, 0, 0, Imgproc.THRESH_TOZERO);
    return Mats.raster(scaled);
  }

  /** Blackens the outside, and repaints the rim from the core so that it draws no line. */
  private static void replaceSurround(Raster image, Mask field, Mask core, int reach) {
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0, at = 3 * y * image.width(); x < image.width(); x++, at += 3) {
        if (!field.contains(x, y)) {
          Arrays.fill(image.values(), at, at + 3, 0);
        } else if (!core.contains(x, y)) {
          repaint(image, core, reach, x, y);
        }
      }
    }
  }

  private static void repaint(Raster image, Mask core, int reach, int x, int y) {
    float[] sum = new float[3];
    int count = 0;
    for (int v = Math.max(0, y - reach); v <= Math.min(image.height() - 1, y + reach); v++) {
      for (int u = Math.max(0, x - reach); u <= Math.min(image.width() - 1, x + reach); u++) {
        if (core.contains(u, v)) {
          count++;
          for (int channel = 0; channel < 3; channel++) {
            sum[channel] += image.get(u, v, channel);
          }
        }
      }
    }
    for (int channel = 0; channel < 3 && count > 0; channel++) {
      image.values()[3 * (y * image.width() + x) + channel] = sum[channel] / count;
    }
  }
}
