package dev.venula.dicom;

import com.twelvemonkeys.io.enc.DecoderStream;
import com.twelvemonkeys.io.enc.PackBitsDecoder;
import dev.venula.api.VenulaException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The first frame of pixel data that is stored plainly, or in DICOM's own run-length coding. */
final class Uncompressed {
  /** A run of two bytes stands for at most 128. */
  private static final int BEST_RLE_RATIO = 64;

  private Uncompressed() {}

  static Frame plain(Attributes image, int channels) {
    int bytes = bytesPerSample(image);
    int pixels = image.width() * image.height();
    boolean subsampled = channels == 3 && image.text(Tag.PHOTOMETRIC).equals("YBR_FULL_422");
    ByteBuffer data = image.value(Tag.PIXEL_DATA);
    int needed = pixels * (subsampled ? 2 : channels) * bytes;
    // Big-endian words hold their two 8-bit samples in reverse.
    int swap = image.pixelsAreWords() && data.order() == ByteOrder.BIG_ENDIAN ? 1 : 0;
    if (data.remaining() < needed + (needed & swap) || (subsampled && pixels % 2 != 0)) {
      throw Damage.of("it has too few pixels");
    }
    boolean planar = image.unsigned(Tag.PLANAR, 0) == 1;
    Frame frame = new Frame(image.width(), image.height(), channels);
    for (int pixel = 0, to = 0; pixel < pixels; pixel++) {
      for (int channel = 0; channel < channels; channel++, to++) {
        // Subsampled pixels come in pairs: Y, Y, Cb, Cr.
        int inPair = channel == 0 ? pixel % 2 : channel + 1;
        int from = subsampled ? pixel / 2 * 4 + inPair : planar ? channel * pixels + pixel : to;
        frame.samples[to] =
            bytes == 2 ? data.getChar(2 * from) : (char) (data.get(from ^ swap) & 255);
      }
    }
    return frame;
  }

  /**
   * PS3.5 annex G: a PackBits segment for each byte of each channel, the most significant first.
   */
  static Frame runLength(Attributes image, int channels, byte[] data) throws IOException {
    int bytes = bytesPerSample(image);
    int pixels = image.width() * image.height();
    ByteBuffer header = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
    int segments = header.getInt();
    if (segments != channels * bytes
        || (long) data.length * BEST_RLE_RATIO < (long) pixels * segments) {
      throw Damage.of("its run-length segments do not fit its size");
    }
    Frame frame = new Frame(image.width(), image.height(), channels);
    for (int segment = 0; segment < segments; segment++) {
      int start = header.getInt();
      int end = segment + 1 < segments ? header.getInt(header.position()) : data.length;
      byte[] plane =
          new DecoderStream(
                  new ByteArrayInputStream(data, start, end - start), new PackBitsDecoder())
              .readNBytes(pixels);
      if (plane.length < pixels) {
        throw Damage.of("it has too few pixels");
      }
      for (int pixel = 0, to = segment / bytes; pixel < pixels; pixel++, to += channels) {
        frame.samples[to] = (char) ((frame.samples[to] << 8) | (plane[pixel] & 255));
      }
    }
    return frame;
  }

  private static int bytesPerSample(Attributes image) {
    int bits = image.unsigned(Tag.BITS_ALLOCATED, 0);
    if (bits != 8 && bits != 16) {
      throw new VenulaException("DICOM with " + bits + "-bit samples is not supported");
    }
    return bits / 8;
  }
}
