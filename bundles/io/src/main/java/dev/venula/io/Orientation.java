package dev.venula.io;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.venula.api.image.Photo;
import dev.venula.opencv.Mats;
import java.io.IOException;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/** How stored pixels are turned for display, by the Exif code from 1 to 8. */
record Orientation(int code) {
  static final Orientation UPRIGHT = new Orientation(1);

  /** Reads an Exif block, or a TIFF file, which has the same structure. */
  static Orientation ofExif(byte[] exif) {
    try {
      Entry entry =
          new TIFFReader()
              .read(new ByteArrayImageInputStream(exif))
              .getEntryById(TIFF.TAG_ORIENTATION);
      return entry != null && entry.getValue() instanceof Number code
          ? new Orientation(code.intValue())
          : UPRIGHT;
    } catch (IOException | RuntimeException e) {
      // Viewers too show a photo as stored when its metadata is broken.
      return UPRIGHT;
    }
  }

  Photo upright(Photo stored) {
    if (code < 2 || code > 8) {
      return stored;
    }
    try (Mats mats = new Mats()) {
      Mat image = mats.of(stored);
      if (code >= 5) {
        Mat transposed = mats.empty();
        Core.transpose(image, transposed);
        image.release();
        image = transposed;
      }
      switch (code) {
        case 2, 6 -> Core.flip(image, image, 1);
        case 3, 7 -> Core.flip(image, image, -1);
        case 4, 8 -> Core.flip(image, image, 0);
        default -> {}
      }
      return Photo.ofRgb(image.cols(), image.rows(), Mats.bytes(image));
    }
  }
}
