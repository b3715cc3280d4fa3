package dev.venula.io;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.venula.api.VenulaException;
import dev.venula.api.image.ImageReader;
import dev.venula.api.image.Photo;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageTypeSpecifier;

/**
 * A format that an ImageIO decoder reads. OpenCV's decoders are no faster, and they print their
 * complaints to the console and carry on with a damaged file.
 */
abstract class ImageIoReader implements ImageReader {
  private final String format;
  private final Pattern signature;

  /** The signature is matched against a file's first bytes, one to a character. */
  ImageIoReader(String format, String signature) {
    this.format = format;
    this.signature = Pattern.compile(signature, Pattern.DOTALL);
  }

  @Override
  public final boolean recognises(byte[] start) {
    String text = new String(start, 0, Math.min(start.length, 32), StandardCharsets.ISO_8859_1);
    return signature.matcher(text).lookingAt();
  }

  @Override
  public final void checkHeader(byte[] start) {
    javax.imageio.ImageReader decoder = open(start);
    try {
      Photo.checkSize(decoder.getWidth(0), decoder.getHeight(0));
    } catch (VenulaException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The size lies further on, or the file is damaged: reading it all will tell.
    } finally {
      decoder.dispose();
    }
  }

  @Override
  public final Photo read(byte[] file) {
    javax.imageio.ImageReader decoder = open(file);
    try {
      Photo.checkSize(decoder.getWidth(0), decoder.getHeight(0));
      return decode(decoder, file);
    } catch (VenulaException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // Decoders meet damage with unchecked exceptions too.
      throw new VenulaException(
          "the " + format + " file is truncated, damaged or of an unsupported kind" + detail(e), e);
    } finally {
      decoder.dispose();
    }
  }

  /** Decodes the first image, whose size has been checked. */
  Photo decode(javax.imageio.ImageReader decoder, byte[] file) throws IOException {
    return Photo.of(decoder.read(0));
  }

  /** Decodes straight into the photo's array, in the file's own colour space to save converting. */
  static Photo decodeRgb(javax.imageio.ImageReader decoder) throws IOException {
    ColorSpace space = ColorSpace.getInstance(ColorSpace.CS_sRGB);
    for (Iterator<ImageTypeSpecifier> types = decoder.getImageTypes(0); types.hasNext(); ) {
      ColorSpace offered = types.next().getColorModel().getColorSpace();
      if (offered.getType() == ColorSpace.TYPE_RGB && !offered.isCS_sRGB()) {
        space = offered;
      }
    }
    BufferedImage image =
        ImageTypeSpecifier.createInterleaved(
                space, new int[] {0, 1, 2}, DataBuffer.TYPE_BYTE, false, false)
            .createBufferedImage(decoder.getWidth(0), decoder.getHeight(0));
    ImageReadParam into = decoder.getDefaultReadParam();
    into.setDestination(image);
    decoder.read(0, into);
    byte[] rgb = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    return Photo.ofRgb(image.getWidth(), image.getHeight(), rgb);
  }

  /** The JDK's own decoder, whatever others the host has registered. */
  javax.imageio.ImageReader newDecoder() {
    Iterator<javax.imageio.ImageReader> decoders = ImageIO.getImageReadersByFormatName(format);
    while (decoders.hasNext()) {
      javax.imageio.ImageReader decoder = decoders.next();
      if (decoder.getClass().getModule().equals(ImageIO.class.getModule())) {
        return decoder;
      }
    }
    throw new VenulaException("this Java runtime has no " + format + " decoder");
  }

  private javax.imageio.ImageReader open(byte[] file) {
    javax.imageio.ImageReader decoder = newDecoder();
    decoder.setInput(new ByteArrayImageInputStream(file), false, true);
    return decoder;
  }

  private static String detail(Exception e) {
    return e instanceof IOException && e.getMessage() != null ? " (" + e.getMessage() + ")" : "";
  }
}
