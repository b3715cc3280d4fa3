package dev.venula.io;

import dev.venula.api.VenulaException;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Images;
import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import dev.venula.api.plugin.Leases;
import dev.venula.api.plugin.Plugins;
import dev.venula.files.FileFailures;
import dev.venula.opencv.Mats;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link Images} service. */
@Component
public final class ImageFiles implements Images {
  private final Plugins plugins;

  @Activate
  public ImageFiles(@Reference Plugins plugins) {
    this.plugins = plugins;
  }

  @Override
  public Photo read(Path file) {
    if (Files.isDirectory(file)) {
      throw new VenulaException(file + ": a folder, not an image");
    }
    try (InputStream content = Files.newInputStream(file)) {
      return read(content, Files.size(file), file.toString());
    } catch (IOException e) {
      throw FileFailures.of("cannot read", file, e);
    }
  }

  @Override
  public Photo read(InputStream content, String name) {
    return read(content, 0, name);
  }

  private Photo read(InputStream content, long knownLength, String name) {
    try (Leases<ImageReader> readers = plugins.leaseAll(ImageReader.class)) {
      Decoding.checkLength(knownLength);
      return new Decoding(readers.all()).read(content);
    } catch (VenulaException e) {
      throw new VenulaException(name + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw new VenulaException(name + ": cannot be read (" + e.getMessage() + ")", e);
    }
  }

  @Override
  public Mask readMask(Path file) {
    return BrightPixels.of(read(file));
  }

  @Override
  public Mask readMask(InputStream content, String name) {
    return BrightPixels.of(read(content, name));
  }

  @Override
  public byte[] png(Mask mask) {
    try (Mats mats = new Mats()) {
      return encode(mats, ".png", mats.of(mask));
    }
  }

  @Override
  public byte[] png(Raster raster) {
    if (raster.channels() != 1 && raster.channels() != 3) {
      throw new IllegalArgumentException("a PNG cannot show " + raster.channels() + " channels");
    }
    try (Mats mats = new Mats()) {
      return encode(mats, ".png", mats.converted(mats.of(raster), CvType.CV_8U, 255));
    }
  }

  @Override
  public byte[] png(Photo photo) {
    try (Mats mats = new Mats()) {
      return encode(mats, ".png", mats.of(photo));
    }
  }

  @Override
  public byte[] overlay(Photo photo, Mask vessels, int longestSide) {
    try (Mats mats = new Mats()) {
      return encode(mats, ".jpg", Overlay.draw(mats, photo, vessels, longestSide));
    }
  }

  /** Encodes a grey or RGB image, which it overwrites. */
  private static byte[] encode(Mats mats, String extension, Mat image) {
    if (image.channels() == 3) {
      Imgproc.cvtColor(image, image, Imgproc.COLOR_RGB2BGR);
    }
    MatOfByte file = mats.own(new MatOfByte());
    MatOfInt options =
        mats.own(
            extension.equals(".jpg")
                ? new MatOfInt(Imgcodecs.IMWRITE_JPEG_QUALITY, 88)
                : new MatOfInt());
    Imgcodecs.imencode(extension, image, file, options);
    return Mats.bytes(file);
  }
}
