package dev.venula.api.preprocess;

import dev.venula.api.image.Mask;
import dev.venula.api.image.Photo;
import dev.venula.api.image.Raster;
import org.osgi.annotation.versioning.ProviderType;

/** A {@link Preprocessing} whose steps are leased until it is closed. Thread-safe. */
@ProviderType
public interface Pipeline extends AutoCloseable {
  /**
   * The same preprocessing with every step's version and settings spelt out, as models store it.
   */
  Preprocessing pinned();

  /** The number of channels that {@link #apply} returns. */
  int channels();

  ScaledPhoto scale(Photo photo, Field field);

  /** Runs the steps on a scaled photo's image and field, giving a network's input. */
  Raster apply(Raster image, Mask field);

  @Override
  void close();
}
