package dev.venula.io;

import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.PluginId;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.osgi.service.component.annotations.Component;

/** PNG of every colour type and depth. */
@Component(service = ImageReader.class)
@PluginId("png")
public final class PngReader extends ImageIoReader {
  private static final int SIGNATURE_BYTES = 8;

  /** The places of two of the header's fields. */
  private static final int DEPTH = 24;

  private static final int COLOUR_TYPE = 25;

  public PngReader() {
    super("PNG", "\\x89PNG");
  }

  /** Walks the chunks first, because the JDK's decoder checks neither their sums nor their end. */
  @Override
  Photo decode(javax.imageio.ImageReader decoder, byte[] file) throws IOException {
    Orientation orientation = Orientation.UPRIGHT;
    int clearGrey = -1;
    ByteBuffer chunks = ByteBuffer.wrap(file).position(SIGNATURE_BYTES);
    for (String type = ""; !type.equals("IEND"); ) {
      int length = chunks.getInt();
      int start = chunks.position();
      type = new String(file, start, 4, StandardCharsets.ISO_8859_1);
      CRC32 sum = new CRC32();
      sum.update(file, start, 4 + length);
      int storedSum = chunks.position(start + 4 + length).getInt();
      boolean critical = Character.isUpperCase(type.charAt(0));
      if (critical && storedSum != (int) sum.getValue()) {
        throw new IOException("a checksum is wrong");
      }
      if (type.equals("eXIf")) {
        orientation = Orientation.ofExif(Arrays.copyOfRange(file, start + 4, start + 4 + length));
      } else if (type.equals("tRNS") && file[COLOUR_TYPE] == 0 && file[DEPTH] < 8) {
        clearGrey = chunks.getChar(start + 4) * 255 / ((1 << file[DEPTH]) - 1);
      }
    }
    Photo photo = super.decode(decoder, file);
    if (clearGrey > 0) {
      blacken(photo.rgb(), clearGrey);
    }
    return orientation.upright(photo);
  }

  /** The JDK's decoder overlooks the transparent level of grey that has fewer than 8 bits. */
  private static void blacken(byte[] rgb, int level) {
    for (int i = 0; i < rgb.length; i++) {
      if (rgb[i] == (byte) level) {
        rgb[i] = 0;
      }
    }
  }
}
