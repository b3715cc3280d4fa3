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
import org.opencv.core.Size;
import org.opencv.imgproc.CLAHE;
import org.opencv.imgproc.Imgproc;
import org.osgi.service.component.annotations.Component;

/**
 * Contrast-limited adaptive histogram equalisation, from 0 to 1, with 0 outside the field. The
 * field's own range is spread over the histogram first, so that exposure makes no difference.
 */
@Component
@PluginId("clahe")
public final class Clahe implements Preprocessor {
  @Override
  public Settings defaults() {
    return Settings.of("clip", 2).with("tiles", 8);
  }

  @Override
  public Raster apply(Raster image, Mask field, Settings settings) {
    double clip = settings.number("clip");
    int tiles = settings.integer("tiles");
    if (clip <= 0 || clip > 256) {
      throw settings.invalid("clip", "above 0 and at most 256");
    }
    if (tiles < 1 || tiles > 64) {
      throw settings.invalid("tiles", "1 to 64");
    }
    return Channels.map(
        image, field, (mats, channel, inside) -> equalise(mats, channel, inside, clip, tiles));
  }

  private static Mat equalise(Mats mats, Mat channel, Mat field, double clip, int tiles) {
    Core.MinMaxLocResult range = Core.minMaxLoc(channel, field);
    double gain = 255 / Math.max(range.maxVal - range.minVal, 1e-3);
    Mat levels = mats.empty();
    channel.convertTo(levels, CvType.CV_8U, gain, -range.minVal * gain);
    // A black surround would take the darkest levels from the tiles at the rim.
    Channels.fillOutside(mats, levels, field, Core.mean(levels, field).val[0]);
    CLAHE clahe = Imgproc.createCLAHE(clip, new Size(tiles, tiles));
    Mat equalised = mats.empty();
    clahe.apply(levels, equalised);
    clahe.collectGarbage();
    return Channels.fillOutside(
        mats, mats.converted(equalised, CvType.CV_32F, 1 / 255.0), field, 0);
  }
}
