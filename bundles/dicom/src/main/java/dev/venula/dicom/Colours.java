package dev.venula.dicom;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Photo;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Turns a frame's samples into a photo, by their photometric interpretation (PS3.3 C.7.6.3.1.2).
 */
final class Colours {
  private Colours() {}

  /**
   * Overwrites the frame.
   *
   * @param converted whether the decoder has turned luminance and chrominance into RGB already
   */
  static Photo of(Attributes image, Frame frame, boolean converted) {
    String photometric = image.text(Tag.PHOTOMETRIC);
    int bits = Math.max(1, Math.min(16, image.unsigned(Tag.BITS_STORED, 16)));
    keepStoredBits(frame, bits, image.unsigned(Tag.SIGNED, 0) == 1);
    return switch (frame.channels + " " + photometric) {
      case "1 MONOCHROME2", "3 RGB", "3 YBR_RCT", "3 YBR_ICT" -> photo(frame, false);
      case "1 MONOCHROME1" -> photo(frame, true);
      case "1 PALETTE COLOR" -> photo(lookedUp(image, frame), false);
      case "3 YBR_FULL", "3 YBR_FULL_422" -> photo(converted ? frame : toRgb(frame, bits), false);
      default -> {
        String name =
            photometric.matches("(MONO|PAL|RGB|YBR|HSV|ARGB|CMYK|XYB)[\\w ]{0,12}")
                ? photometric
                : "unknown";
        throw new VenulaException(
            "DICOM in %s colour with %d samples a pixel is not supported"
                .formatted(name, frame.channels));
      }
    };
  }

  /** Drops the bits above those stored. Negative samples become 0. */
  private static void keepStoredBits(Frame frame, int bits, boolean signed) {
    int mask = (1 << bits) - 1;
    int highest = signed ? mask >> 1 : mask;
    for (int i = 0; i < frame.samples.length; i++) {
      int sample = frame.samples[i] & mask;
      frame.samples[i] = (char) (sample > highest ? 0 : sample);
    }
  }

  private static Frame toRgb(Frame frame, int bits) {
    char[] samples = frame.samples;
    int white = (1 << bits) - 1;
    int neutral = 1 << (bits - 1);
    for (int i = 0; i < samples.length; i += 3) {
      int y = samples[i];
      int blue = samples[i + 1] - neutral;
      int red = samples[i + 2] - neutral;
      samples[i] = rounded(y + 1.402 * red, white);
      samples[i + 1] = rounded(y - 0.344136 * blue - 0.714136 * red, white);
      samples[i + 2] = rounded(y + 1.772 * blue, white);
    }
    return frame;
  }

  private static char rounded(double level, int white) {
    return (char) Math.max(0, Math.min(white, (int) (level + 0.5)));
  }

  private static Frame lookedUp(Attributes image, Frame indices) {
    ByteBuffer descriptor = image.value(Tag.PALETTE_DESCRIPTOR);
    // A count of 0 stands for 65,536.
    int entries = ((descriptor.getChar() - 1) & 0xFFFF) + 1;
    int first = descriptor.getChar();
    Frame frame = new Frame(indices.width, indices.height, 3);
    List<Tag> tables = List.of(Tag.RED_PALETTE, Tag.GREEN_PALETTE, Tag.BLUE_PALETTE);
    for (int channel = 0; channel < 3; channel++) {
      ByteBuffer table = image.value(tables.get(channel));
      if (!table.hasRemaining()) {
        throw new VenulaException("DICOM with a segmented palette, or none, is not supported");
      }
      boolean words = table.remaining() >= 2 * entries;
      for (int i = 0; i < indices.samples.length; i++) {
        int entry = Math.max(0, Math.min(entries - 1, indices.samples[i] - first));
        frame.samples[3 * i + channel] =
            words ? table.getChar(2 * entry) : (char) (table.get(entry) & 255);
      }
    }
    return frame;
  }

  /** Keeps the top eight of the bits in use, so that 12-bit data declared as 16 is not dark. */
  private static Photo photo(Frame frame, boolean inverted) {
    int used = 255;
    for (char sample : frame.samples) {
      used |= sample;
    }
    int shift = 24 - Integer.numberOfLeadingZeros(used);
    int copies = 3 / frame.channels;
    int flip = inverted ? 255 : 0;
    byte[] rgb = new byte[frame.samples.length * copies];
    for (int copy = 0; copy < copies; copy++) {
      for (int i = 0; i < frame.samples.length; i++) {
        rgb[i * copies + copy] = (byte) ((frame.samples[i] >> shift) ^ flip);
      }
    }
    return Photo.ofRgb(frame.width, frame.height, rgb);
  }
}
