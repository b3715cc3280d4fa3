package dev.venula.dicom;

import dev.venula.api.VenulaException;
import dev.venula.opencv.Mats;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Frames in JPEG 2000, decoded by OpenCV's OpenJPEG, which also undoes the colour transform. */
final class Jpeg2000 {
  /** The markers that start a codestream: SOC, then SIZ. */
  private static final String START = "\377O\377Q";

  private static final char TILE_PART = 0xFF90;

  private static final int SRGB = 16;
  private static final int GREYSCALE = 17;

  private Jpeg2000() {}

  static Frame decode(Attributes image, int channels, byte[] data) {
    // Some writers store a whole JP2 file, of which only the codestream counts.
    int start = new String(data, StandardCharsets.ISO_8859_1).indexOf(START);
    if (start < 0) {
      throw Damage.of("it holds no JPEG 2000 codestream");
    }
    ByteBuffer stream = ByteBuffer.wrap(data).slice(start, data.length - start);
    // The fields of SIZ, from ITU-T T.800 table A.9.
    Frame.checkSize(image, stream.getInt(8), stream.getInt(12));
    byte depth = stream.get(42);
    if (stream.getShort(40) != channels) {
      throw Damage.of("its compressed image has other channels than it declares");
    }
    if (depth < 7 || depth > 15) {
      throw new VenulaException(
          "JPEG 2000 is supported only with unsigned samples of 8 to 16 bits");
    }
    checkTileParts(stream);
    byte[] file = jp2(image, channels, depth, stream);
    try (Mats mats = new Mats()) {
      Mat decoded =
          mats.own(
              Imgcodecs.imdecode(mats.of(file.length, 1, 1, file), Imgcodecs.IMREAD_UNCHANGED));
      if (decoded.empty()) {
        throw Damage.of("its JPEG 2000 image cannot be decoded");
      }
      if (channels == 3) {
        Imgproc.cvtColor(decoded, decoded, Imgproc.COLOR_BGR2RGB);
      }
      Frame frame = new Frame(image.width(), image.height(), channels);
      short[] samples = new short[frame.samples.length];
      mats.converted(decoded, CvType.CV_16U, 1).get(0, 0, samples);
      for (int i = 0; i < samples.length; i++) {
        frame.samples[i] = (char) samples[i];
      }
      return frame;
    }
  }

  /**
   * Follows the tile-parts' lengths, so that a short stream never reaches OpenJPEG, which would
   * print. Clears their optional count too, which some encoders get wrong (T.800 A.4.2).
   */
  private static void checkTileParts(ByteBuffer stream) {
    int at = 2;
    while (stream.getChar(at) != TILE_PART) {
      at += 2 + stream.getChar(at + 2);
    }
    while (stream.getChar(at) == TILE_PART) {
      stream.put(at + 11, (byte) 0);
      int length = stream.getInt(at + 6);
      if (length <= 0) {
        return; // The last part may leave its length open.
      }
      at += length;
    }
    if (stream.getChar(at) != Fragments.END) {
      throw Damage.of("its JPEG 2000 image has a part missing");
    }
  }

  /**
   * Wraps a codestream in the boxes that name its colour space, without which OpenCV prints a
   * warning.
   */
  private static byte[] jp2(Attributes image, int channels, byte depth, ByteBuffer stream) {
    ByteBuffer file = ByteBuffer.allocate(85 + stream.remaining());
    box(file, 12, "jP  ").putInt(0x0D0A_870A);
    box(file, 20, "ftyp").put(ascii("jp2 ")).putInt(0).put(ascii("jp2 "));
    box(file, 45, "jp2h");
    box(file, 22, "ihdr")
        .putInt(image.height())
        .putInt(image.width())
        .putShort((short) channels)
        .put(new byte[] {depth, 7, 0, 0});
    box(file, 15, "colr").put(new byte[] {1, 0, 0}).putInt(channels == 3 ? SRGB : GREYSCALE);
    return box(file, 8 + stream.remaining(), "jp2c").put(stream).array();
  }

  private static ByteBuffer box(ByteBuffer file, int length, String type) {
    return file.putInt(length).put(ascii(type));
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
