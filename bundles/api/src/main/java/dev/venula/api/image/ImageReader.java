package dev.venula.api.image;

import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Plugin;
import org.osgi.annotation.versioning.ConsumerType;

/** A plug-in that decodes a family of file formats. It is chosen by content, never by file name. */
@ConsumerType
public interface ImageReader extends Plugin {
  /**
   * Whether a file that starts with these bytes, 64 KiB of it or all, is in this reader's formats.
   */
  boolean recognises(byte[] start);

  /**
   * Refuses a file before the rest of it is read, if its start shows that it is too large.
   *
   * @throws VenulaException from {@link Photo#checkSize}
   */
  default void checkHeader(byte[] start) {}

  /**
   * Decodes a file that this reader recognises.
   *
   * @throws VenulaException with the cause alone, if the file is damaged or too large; the caller
   *     adds the file's name
   */
  Photo read(byte[] file);
}
