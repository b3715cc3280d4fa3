package dev.venula.api.image;

import dev.venula.api.VenulaException;
import dev.venula.api.plugin.Plugin;
import org.osgi.annotation.versioning.ConsumerType;

/** A plug-in that decodes a family of file formats. It is chosen by content, never by file name. */
@ConsumerType
public interface ImageReader extends Plugin {
  /** Whether a file with these bytes claims to be in one of this reader's formats. */
  boolean recognises(byte[] file);

  /**
   * Decodes a file that this reader recognises.
   *
   * @throws VenulaException with the cause alone, if the file is damaged or too large; the caller
   *     adds the file's name
   */
  Photo read(byte[] file);
}
