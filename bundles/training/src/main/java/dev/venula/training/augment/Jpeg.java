package dev.venula.training.augment;

import dev.venula.api.InvalidRequestException;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.PluginId;
import dev.venula.api.train.Augmentation;
import dev.venula.opencv.Mats;
import java.util.random.RandomGenerator;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;
import org.osgi.service.component.annotations.Component;

/** Saves a photo as a JPEG of at least {@code quality} and reads it back. Not for patches. */
@Component(service = Augmentation.class)
@PluginId("jpeg")
public final class Jpeg extends Occasional {
  private static final int BEST_QUALITY = 95;

  public Jpeg() {
    super(0.4, new Limit("quality", 30, 1, BEST_QUALITY));
  }

  @Override
  void change(Raster image, Mask field, RandomGenerator random, double limit) {
    if (image.channels() != 3) {
      throw new InvalidRequestException(
          "jpeg takes colour photos: list it in variant-augmentation");
    }
    int quality = Math.round(Draws.between(random, limit, BEST_QUALITY));
    try (Mats mats = new Mats()) {
      Mat photo = mats.converted(mats.of(image), CvType.CV_8U, 255);
      Imgproc.cvtColor(photo, photo, Imgproc.COLOR_RGB2BGR);
      MatOfByte file = mats.own(new MatOfByte());
      Imgcodecs.imencode(
          ".jpg", photo, file, mats.own(new MatOfInt(Imgcodecs.IMWRITE_JPEG_QUALITY, quality)));
      Mat read = mats.own(Imgcodecs.imdecode(file, Imgcodecs.IMREAD_COLOR));
      Imgproc.cvtColor(read, read, Imgproc.COLOR_BGR2RGB);
      mats.converted(read, CvType.CV_32F, 1 / 255.0).get(0, 0, image.values());
    }
  }
}
