package dev.venula.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.plugin.Settings;
import dev.venula.api.preprocess.Preprocessor;
import dev.venula.opencv.Mats;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfDouble;
import org.osgi.service.component.annotations.Component;

/** Shifts and scales each channel to a mean of 0 and a deviation of 1 inside the field. */
@Component
@PluginId("standardise")
public final class Standardise implements Preprocessor {
  /** Keeps the rounding errors of a flat channel from being blown up. */
  private static final double LEAST_DEVIATION = 1e-4;

  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    return Channels.map(image, field, Standardise::standardise);
  }

  private static Mat standardise(Mats mats, Mat channel, Mat field) {
    MatOfDouble mean = mats.own(new MatOfDouble());
    MatOfDouble deviation = mats.own(new MatOfDouble());
    Core.meanStdDev(channel, mean, deviation, field);
    double gain = 1 / Math.max(deviation.toArray()[0], LEAST_DEVIATION);
    channel.convertTo(channel, CvType.CV_32F, gain, -mean.toArray()[0] * gain);
    return channel;
  }
}
