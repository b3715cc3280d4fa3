package dev.venula.api.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Raster;
import org.osgi.annotation.versioning.ProviderType;

/** A photo cropped to its field and scaled to a working diameter, which knows the way back. */
@ProviderType
public interface ScaledPhoto {
  /** Red, green and blue from 0 to 1, on the working grid. */
  Raster image();

  /** The field of view on the working grid. */
  Mask field();

  /** A mask of the photo on the working grid, as the share of each pixel that it covers. */
  Raster scale(Mask label);

  /** One channel on the working grid, interpolated onto the photo's own; 0 outside the field. */
  Raster restore(Raster working);
}
