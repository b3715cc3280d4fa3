package dev.venula.dicom;

import dev.venula.api.VenulaException;
import dev.venula.api.image.Photo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Reads the attributes of a DICOM file (PS3.5 chapter 7, PS3.10), stepping over sequences. */
final class Parser {
  static final int PREAMBLE = 128;
  private static final int SEQUENCE_END = 0xFFFE_E0DD;
  private static final int ITEM_END = 0xFFFE_E00D;
  private static final int UNDEFINED_LENGTH = -1;
  private static final int DEEPEST_NESTING = 64;

  /** Room for all that precedes the pixels of a deflated file. */
  private static final int HEADER_BYTES = 16 << 20;

  /**
   * The representations whose length takes two bytes. All others, and any future ones, take four.
   */
  private static final Set<String> SHORT =
      Set.of("AE AS AT CS DA DS DT FL FD IS LO LT PN SH SL SS ST TM UI UL US".split(" "));

  private record Header(int tag, String vr, int length) {}

  private final Map<Integer, ByteBuffer> values = new HashMap<>();
  private final List<ByteBuffer> fragments = new ArrayList<>();
  private boolean pixelsAreWords;

  private Parser() {}

  /** Old files have no preamble, and start with one of the first two groups. */
  static boolean recognises(byte[] file) {
    return hasPreamble(file)
        || (file.length >= 8
            && (file[0] == 2 || file[0] == 8)
            && file[1] == 0
            && file[3] == 0
            && file[7] == 0);
  }

  /**
   * Reads a whole file that holds an image within the size limit.
   *
   * @throws VenulaException otherwise
   */
  static Attributes image(byte[] file) {
    Attributes attributes = parse(file);
    if (!attributes.whole()) {
      throw Damage.of("an attribute runs past its end");
    }
    if (!attributes.values().containsKey(Tag.PIXEL_DATA.number)) {
      throw new VenulaException("the DICOM file holds no image");
    }
    Photo.checkSize(attributes.width(), attributes.height());
    return attributes;
  }

  /** Reads as far as the bytes allow. */
  static Attributes parse(byte[] file) {
    Parser parser = new Parser();
    try {
      parser.readFile(
          ByteBuffer.wrap(file)
              .order(ByteOrder.LITTLE_ENDIAN)
              .position(hasPreamble(file) ? PREAMBLE + 4 : 0));
      return parser.attributes(true);
    } catch (IOException | BufferUnderflowException | IndexOutOfBoundsException e) {
      return parser.attributes(false);
    }
  }

  private static boolean hasPreamble(byte[] file) {
    return file.length >= PREAMBLE + 4
        && new String(file, PREAMBLE, 4, StandardCharsets.ISO_8859_1).equals("DICM");
  }

  private Attributes attributes(boolean whole) {
    return new Attributes(values, fragments, pixelsAreWords, whole);
  }

  private void readFile(ByteBuffer in) throws IOException {
    while (in.getShort(in.position()) == 2) {
      readAttribute(in, isExplicit(in));
    }
    switch (attributes(false).text(Tag.TRANSFER_SYNTAX)) {
      case TransferSyntax.DEFLATED -> readDeflated(in);
      case TransferSyntax.BIG_ENDIAN -> readDataSet(in.order(ByteOrder.BIG_ENDIAN));
      default -> readDataSet(in);
    }
  }

  /** Inflates no more than the declared image can need, so a small file cannot fill the memory. */
  private void readDeflated(ByteBuffer in) throws IOException {
    Attributes header = parse(inflate(in, HEADER_BYTES));
    Photo.checkSize(header.width(), header.height());
    byte[] all = inflate(in, HEADER_BYTES + 6 * header.width() * header.height());
    readDataSet(ByteBuffer.wrap(all).order(ByteOrder.LITTLE_ENDIAN));
  }

  private static byte[] inflate(ByteBuffer in, int limit) throws IOException {
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(in.duplicate());
      return new InflaterInputStream(InputStream.nullInputStream(), inflater).readNBytes(limit);
    } finally {
      inflater.end();
    }
  }

  /** What follows the pixels is padding and signatures. */
  private void readDataSet(ByteBuffer in) throws IOException {
    boolean explicit = isExplicit(in);
    while (in.hasRemaining() && !values.containsKey(Tag.PIXEL_DATA.number)) {
      readAttribute(in, explicit);
    }
  }

  /** Told from the next attribute, since some writers declare one form and use the other. */
  private static boolean isExplicit(ByteBuffer in) {
    return Character.isUpperCase(in.get(in.position() + 4))
        && Character.isUpperCase(in.get(in.position() + 5));
  }

  private void readAttribute(ByteBuffer in, boolean explicit) throws IOException {
    Header header = header(in, explicit);
    boolean pixels = header.tag() == Tag.PIXEL_DATA.number;
    pixelsAreWords = pixels && header.vr().equals("OW");
    if (header.length() != UNDEFINED_LENGTH) {
      values.put(header.tag(), take(in, header.length()));
    } else if (pixels) {
      for (Header item = header(in, false); item.tag() != SEQUENCE_END; item = header(in, false)) {
        fragments.add(take(in, item.length()));
      }
      values.put(header.tag(), take(in, 0));
    } else {
      skipNested(in, explicit && !header.vr().equals("UN"), 0);
    }
  }

  /** Skips to the end of a sequence or item of undefined length. Inside UN, all is implicit. */
  private static void skipNested(ByteBuffer in, boolean explicit, int depth) throws IOException {
    if (depth > DEEPEST_NESTING) {
      throw new IOException("sequences are nested too deeply");
    }
    Header next = header(in, explicit);
    while (next.tag() != SEQUENCE_END && next.tag() != ITEM_END) {
      if (next.length() == UNDEFINED_LENGTH) {
        skipNested(in, explicit && !next.vr().equals("UN"), depth + 1);
      } else {
        take(in, next.length());
      }
      next = header(in, explicit);
    }
  }

  private static Header header(ByteBuffer in, boolean explicit) {
    int tag = (in.getChar() << 16) | in.getChar();
    if (!explicit || tag >>> 16 == 0xFFFE) {
      return new Header(tag, "", in.getInt());
    }
    String vr = new String(new char[] {(char) in.get(), (char) in.get()});
    int shortLength = in.getChar();
    return new Header(tag, vr, SHORT.contains(vr) ? shortLength : in.getInt());
  }

  private static ByteBuffer take(ByteBuffer in, int length) {
    ByteBuffer value = in.slice(in.position(), length).order(in.order());
    in.position(in.position() + length);
    return value;
  }
}
