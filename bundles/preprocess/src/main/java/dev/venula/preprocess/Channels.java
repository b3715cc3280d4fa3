package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.opencv.Mats;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

/** Lets a step be written for one channel. */
final class Channels {
  private Channels() {}

  static Raster extract(Raster image, int channel) {
    int channels = image.channels();
    if (channels == 1) {
      return image;
    }
    float[] values = image.values();
    float[] plane = new float[values.length / channels];
    for (int i = 0; i < plane.length; i++) {
      plane[i] = values[i * channels + channel];
    }
    return new Raster(image.width(), image.height(), 1, plane);
  }

  /** Replaces each channel by what a step makes of it. The step is given a copy to overwrite. */
  static Raster map(Raster image, Mask field, Step step) {
    try (Mats mats = new Mats()) {
      Mat inside = mats.of(field);
      List<Mat> results = new ArrayList<>();
      for (int channel = 0; channel < image.channels(); channel++) {
        results.add(step.apply(mats, mats.of(extract(image, channel)), inside));
      }
      Mat merged = mats.empty();
      Core.merge(results, merged);
      return Mats.raster(merged);
    }
  }

  /** Overwrites the pixels outside the field. */
  static Mat fillOutside(Mats mats, Mat channel, Mat field, double value) {
    Mat outside = mats.empty();
    Core.bitwise_not(field, outside);
    return mats.own(channel.setTo(Scalar.all(value), outside));
  }

  interface Step {
    Mat apply(Mats mats, Mat channel, Mat field);
  }
}
