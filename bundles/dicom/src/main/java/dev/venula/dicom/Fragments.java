package dev.venula.dicom;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Finds the first frame in encapsulated pixel data (PS3.5 annex A.4). */
final class Fragments {
  /** The marker that ends JPEG and JPEG 2000 streams alike. */
  static final char END = 0xFFD9;

  /** How far from its last fragment's end a stream may stop. */
  private static final int PADDING = 8;

  private Fragments() {}

  /** A frame that is one fragment. */
  static byte[] first(Attributes image) {
    if (image.fragments().size() < 2) {
      throw Damage.of("it has no compressed pixels");
    }
    return bytes(image.fragments().get(1));
  }

  /** A JPEG or JPEG 2000 frame, which runs over as many fragments as it takes to reach its end. */
  static byte[] firstStream(Attributes image) {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    for (int i = 1; i < image.fragments().size(); i++) {
      byte[] fragment = bytes(image.fragments().get(i));
      stream.writeBytes(fragment);
      if (image.isMultiFrame() && endsStream(fragment)) {
        break;
      }
    }
    byte[] bytes = stream.toByteArray();
    if (!endsStream(bytes)) {
      throw Damage.of("its compressed image has no end");
    }
    return bytes;
  }

  private static boolean endsStream(byte[] bytes) {
    return IntStream.range(Math.max(0, bytes.length - 2 - PADDING), bytes.length - 1)
        .anyMatch(at -> ByteBuffer.wrap(bytes).getChar(at) == END);
  }

  private static byte[] bytes(ByteBuffer fragment) {
    byte[] bytes = new byte[fragment.remaining()];
    fragment.get(0, bytes);
    return bytes;
  }
}
