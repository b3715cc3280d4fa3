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

  public PngReader() {
    super("PNG", "\\x89PNG");
  }

  /** Walks the chunks first, because the JDK's decoder checks neither their sums nor their end. */
  @Override
  Photo decode(javax.imageio.ImageReader decoder, byte[] file) throws IOException {
    Orientation orientation = Orientation.UPRIGHT;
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
      }
    }
    return orientation.upright(super.decode(decoder, file));
  }
}
