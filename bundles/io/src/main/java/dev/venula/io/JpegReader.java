package dev.venula.io;

import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.PluginId;
import dev.venula.opencv.Mats;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageTypeSpecifier;
import org.opencv.core.Mat;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;
import org.osgi.service.component.annotations.Component;

/** JPEG: baseline or progressive, in colour, grey or CMYK. */
@Component(service = ImageReader.class)
@PluginId("jpeg")
public final class JpegReader extends ImageIoReader {
  /** The warnings that libjpeg has made pixels up, or lost its place in a scan. */
  private static final Pattern DAMAGE =
      Pattern.compile("(?i)truncated|premature|bad Huffman|instead of RST|extraneous.* 0xd[0-79]");

  private static final Pattern LEFT_OVER = Pattern.compile("(\\d{1,9}) extraneous.* 0xd9");

  public JpegReader() {
    super("JPEG", "\\xFF\\xD8\\xFF");
  }

  @Override
  Photo decode(javax.imageio.ImageReader decoder, byte[] file) throws IOException {
    List<String> warnings = new ArrayList<>();
    decoder.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    ImageTypeSpecifier stored = decoder.getRawImageType(0);
    if (stored == null || stored.getNumBands() == 4) {
      decoder.readRaster(0, null);
      // OpenCV would print libjpeg's warnings, so none may pass. Those of profiles are Java's.
      warnings.removeIf(warning -> warning.contains("profile"));
      if (!warnings.isEmpty()) {
        throw new IOException(warnings.get(0));
      }
      return orientation(file).upright(decodeCmyk(file));
    }
    Photo photo = stored.getNumBands() == 1 ? Photo.of(decoder.read(0)) : decodeRgb(decoder);
    refuseDamage(warnings, file);
    return orientation(file).upright(photo);
  }

  /** Java 17 cannot give these colours. OpenCV can, and is silent on a file known to be whole. */
  private static Photo decodeCmyk(byte[] file) throws IOException {
    try (Mats mats = new Mats()) {
      int flags = Imgcodecs.IMREAD_COLOR | Imgcodecs.IMREAD_IGNORE_ORIENTATION;
      Mat image = mats.own(Imgcodecs.imdecode(mats.of(file.length, 1, 1, file), flags));
      if (image.empty()) {
        throw new IOException("unknown colour space");
      }
      Imgproc.cvtColor(image, image, Imgproc.COLOR_BGR2RGB);
      return Photo.ofRgb(image.cols(), image.rows(), Mats.bytes(image));
    }
  }

  private static void refuseDamage(List<String> warnings, byte[] file) throws IOException {
    for (String warning : warnings) {
      if (DAMAGE.matcher(warning).find() && !isPadding(warning, file)) {
        throw new IOException(warning);
      }
    }
  }

  /** Some cameras fill the end of a sound scan with zeros. */
  private static boolean isPadding(String warning, byte[] file) {
    Matcher leftOver = LEFT_OVER.matcher(warning);
    return leftOver.find()
        && new String(file, StandardCharsets.ISO_8859_1)
            .contains("\0".repeat(Integer.parseInt(leftOver.group(1))) + "\377\331");
  }

  private static Orientation orientation(byte[] file) throws IOException {
    List<JPEGSegment> segments =
        JPEGSegmentUtil.readSegments(new ByteArrayImageInputStream(file), JPEG.APP1, "Exif");
    if (segments.isEmpty()) {
      return Orientation.UPRIGHT;
    }
    InputStream exif = segments.get(0).data();
    exif.read(); // A byte of padding follows the segment's name.
    return Orientation.ofExif(exif.readAllBytes());
  }
}
