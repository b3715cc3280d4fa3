package dev.venula.io;

import dev.venula.api.VenulaException;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import dev.venula.api.plugin.Lease;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/** Hands a file, unzipped if need be, to the reader that recognises it. */
record Decoding(List<Lease<ImageReader>> readers) {
  private static final int START_BYTES = 64 * 1024;

  /** Room for the largest image in uncompressed 16-bit colour. */
  private static final int MAX_BYTES = 640_000_000;

  Photo read(InputStream content) throws IOException {
    InputStream in = new BufferedInputStream(content);
    in.mark(START_BYTES + 1);
    byte[] start = in.readNBytes(START_BYTES);
    in.reset();
    if (start.length >= 2 && start[0] == 0x1f && start[1] == (byte) 0x8b) {
      return readZipped(remainder(in));
    }
    Lease<ImageReader> reader = readerOf(start);
    byte[] file = remainder(in);
    return reader.call(it -> it.read(file));
  }

  private Photo readZipped(byte[] zipped) throws IOException {
    Lease<ImageReader> reader;
    byte[] file;
    // The first pass keeps nothing, so a small file that unzips without end takes no memory.
    try (InputStream in = unzip(zipped)) {
      byte[] start = in.readNBytes(START_BYTES);
      reader = readerOf(start);
      file = new byte[checkLength(start.length + in.skip(MAX_BYTES))];
    } catch (IOException e) {
      throw new VenulaException("the gzip file is truncated or damaged", e);
    }
    try (InputStream in = unzip(zipped)) {
      in.readNBytes(file, 0, file.length);
    }
    return reader.call(it -> it.read(file));
  }

  private Lease<ImageReader> readerOf(byte[] start) {
    if (start.length == 0) {
      throw new VenulaException("the file is empty");
    }
    for (Lease<ImageReader> reader : readers) {
      if (reader.call(it -> it.recognises(start))) {
        return reader.call(
            it -> {
              it.checkHeader(start);
              return reader;
            });
      }
    }
    String formats = readers.stream().map(it -> it.info().id()).collect(Collectors.joining(", "));
    throw new VenulaException("not an image in a known format (" + formats + ")");
  }

  private static InputStream unzip(byte[] zipped) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(zipped), START_BYTES);
  }

  private static byte[] remainder(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    checkLength(bytes.length);
    return bytes;
  }

  /** Returns a file's length, if it is within the limit. */
  static int checkLength(long bytes) {
    if (bytes > MAX_BYTES) {
      throw new VenulaException(
          "the file holds more than the limit of " + MAX_BYTES / 1_000_000 + " MB");
    }
    return (int) bytes;
  }
}
