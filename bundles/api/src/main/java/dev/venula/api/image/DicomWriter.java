package dev.venula.api.image;

import dev.venula.api.VenulaException;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that writes results as DICOM. It comes with the optional {@code dicom} feature.
 * Thread-safe.
 */
@ProviderType
public interface DicomWriter {
  /** Whether a file with these bytes is DICOM, and so can be the source of a segmentation. */
  boolean recognises(byte[] file);

  /**
   * A DICOM Segmentation file that refers to its source and joins its patient and study.
   *
   * @param source the DICOM file that the photo was read from
   * @param vessels on that photo's pixel grid
   * @param model the name of the model that found them
   * @throws VenulaException with the cause alone, if the source is not a DICOM image of that size
   */
  byte[] segmentation(byte[] source, Mask vessels, String model);
}
