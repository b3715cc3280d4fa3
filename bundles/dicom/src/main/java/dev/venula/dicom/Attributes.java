package dev.venula.dicom;

import dev.venula.api.image.Laterality;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file's top-level attributes, as views of its bytes.
 *
 * @param fragments the items of encapsulated pixel data, the offset table first
 * @param pixelsAreWords whether native pixel data has the representation OW
 * @param whole false if parsing stopped at damage or at the end of the bytes
 */
record Attributes(
    Map<Integer, ByteBuffer> values,
    List<ByteBuffer> fragments,
    boolean pixelsAreWords,
    boolean whole) {
  /** Empty if the attribute is absent. */
  ByteBuffer value(Tag tag) {
    ByteBuffer value = values.get(tag.number);
    return value == null ? ByteBuffer.allocate(0) : value.duplicate().order(value.order());
  }

  /** The value without its padding, a character for each byte whatever the file's character set. */
  String text(Tag tag) {
    return StandardCharsets.ISO_8859_1.decode(value(tag)).toString().trim();
  }

  int unsigned(Tag tag, int otherwise) {
    ByteBuffer value = value(tag);
    return value.remaining() < 2 ? otherwise : Short.toUnsignedInt(value.getShort());
  }

  int width() {
    return unsigned(Tag.COLUMNS, 0);
  }

  int height() {
    return unsigned(Tag.ROWS, 0);
  }

  boolean isMultiFrame() {
    return !text(Tag.FRAMES).matches("\\+?0*1?");
  }

  Optional<Laterality> laterality() {
    String ofImage = text(Tag.IMAGE_LATERALITY);
    return switch (ofImage.isEmpty() ? text(Tag.LATERALITY) : ofImage) {
      case "L" -> Optional.of(Laterality.LEFT);
      case "R" -> Optional.of(Laterality.RIGHT);
      default -> Optional.empty();
    };
  }
}
