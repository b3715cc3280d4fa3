package dev.venula.dicom;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;

/** Attributes to write, in explicit little-endian form. */
final class DataSet {
  private static final int ITEM = 0xFFFE_E000;

  private final Map<Tag, byte[]> values = new TreeMap<>(Comparator.comparingInt(tag -> tag.number));

  DataSet bytes(Tag tag, byte[] value) {
    values.put(tag, Arrays.copyOf(value, value.length + value.length % 2));
    return this;
  }

  /** Writes a byte for each character, so text from {@link Attributes} is copied as it stood. */
  DataSet text(Tag tag, String value) {
    String padding = value.length() % 2 == 0 || tag.vr.equals("UI") ? "" : " ";
    return bytes(tag, (value + padding).getBytes(StandardCharsets.ISO_8859_1));
  }

  DataSet number(Tag tag, int value) {
    return bytes(
        tag,
        tag.vr.equals("US")
            ? buffer(2).putShort((short) value).array()
            : buffer(4).putInt(value).array());
  }

  DataSet pointer(Tag tag, Tag target) {
    return bytes(tag, putTag(buffer(4), target.number).array());
  }

  /** A sequence of one item. */
  DataSet sequence(Tag tag, DataSet item) {
    byte[] content = item.encoded();
    return bytes(
        tag, putTag(buffer(8 + content.length), ITEM).putInt(content.length).put(content).array());
  }

  DataSet code(Tag tag, String scheme, String value, String meaning) {
    return sequence(
        tag,
        new DataSet()
            .text(Tag.CODING_SCHEME, scheme)
            .text(Tag.CODE_VALUE, value)
            .text(Tag.CODE_MEANING, meaning));
  }

  byte[] encoded() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    values.forEach(
        (tag, value) -> {
          boolean isLong = tag.vr.equals("SQ") || tag.vr.equals("OB");
          if (!isLong && value.length > 0xFFFF) {
            throw Damage.of("an attribute is too long");
          }
          ByteBuffer header =
              putTag(buffer(isLong ? 12 : 8), tag.number)
                  .put(tag.vr.getBytes(StandardCharsets.US_ASCII));
          out.writeBytes(
              (isLong
                      ? header.putShort((short) 0).putInt(value.length)
                      : header.putShort((short) value.length))
                  .array());
          out.writeBytes(value);
        });
    return out.toByteArray();
  }

  private static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static ByteBuffer putTag(ByteBuffer buffer, int tag) {
    return buffer.putShort((short) (tag >>> 16)).putShort((short) tag);
  }
}
