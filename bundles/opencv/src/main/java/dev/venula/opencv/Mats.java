package dev.venula.opencv;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * A scope for OpenCV's matrices, whose memory the garbage collector does not see: closing it
 * releases them all. Opening one loads OpenCV. For one thread.
 */
public final class Mats implements AutoCloseable {
  private final List<Mat> owned = new ArrayList<>();

  public Mats() {
    NativeLibrary.load();
  }

  /** Releases a matrix with this scope. */
  public <M extends Mat> M own(M mat) {
    owned.add(mat);
    return mat;
  }

  /** An empty matrix, for OpenCV to write a result to. */
  public Mat empty() {
    return own(new Mat());
  }

  public Mat of(Photo photo) {
    return of(photo.width(), photo.height(), 3, photo.rgb());
  }

  public Mat of(Mask mask) {
    return of(mask.width(), mask.height(), 1, mask.pixels());
  }

  /** A copy of 8-bit pixels, each with its channels side by side. */
  public Mat of(int width, int height, int channels, byte[] pixels) {
    Mat mat = own(new Mat(height, width, CvType.CV_8UC(channels)));
    mat.put(0, 0, pixels);
    return mat;
  }

  public Mat of(Raster raster) {
    Mat mat = own(new Mat(raster.height(), raster.width(), CvType.CV_32FC(raster.channels())));
    mat.put(0, 0, raster.values());
    return mat;
  }

  /** The same values times {@code gain}, at another depth such as {@link CvType#CV_32F}. */
  public Mat converted(Mat mat, int depth, double gain) {
    Mat converted = empty();
    mat.convertTo(converted, depth, gain);
    return converted;
  }

  /**
   * Resizes without aliasing: a side that shrinks is averaged, and one that grows is interpolated.
   * A matrix that has the size already is returned itself.
   *
   * @param interpolation such as {@link Imgproc#INTER_LINEAR}
   */
  public Mat resized(Mat mat, Size size, int interpolation) {
    Size smaller = new Size(Math.min(mat.cols(), size.width), Math.min(mat.rows(), size.height));
    return resampled(resampled(mat, smaller, Imgproc.INTER_AREA), size, interpolation);
  }

  private Mat resampled(Mat mat, Size size, int interpolation) {
    if (mat.size().equals(size)) {
      return mat;
    }
    Mat resampled = empty();
    Imgproc.resize(mat, resampled, size, 0, 0, interpolation);
    return resampled;
  }

  public Mat blurred(Mat mat, double sigma) {
    Mat blurred = empty();
    Imgproc.GaussianBlur(mat, blurred, new Size(), sigma);
    return blurred;
  }

  /** A copy of an 8-bit matrix's values. */
  public static byte[] bytes(Mat mat) {
    byte[] bytes = new byte[Math.toIntExact(mat.total() * mat.channels())];
    mat.get(0, 0, bytes);
    return bytes;
  }

  /** A copy of a matrix of 0 and 255. */
  public static Mask mask(Mat mat) {
    return new Mask(mat.cols(), mat.rows(), bytes(mat));
  }

  /** A copy of a matrix of floats. */
  public static Raster raster(Mat mat) {
    float[] values = new float[Math.toIntExact(mat.total() * mat.channels())];
    mat.get(0, 0, values);
    return new Raster(mat.cols(), mat.rows(), mat.channels(), values);
  }

  @Override
  public void close() {
    owned.forEach(Mat::release);
  }
}
