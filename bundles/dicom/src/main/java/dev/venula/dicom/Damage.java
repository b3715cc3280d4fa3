package dev.venula.dicom;

import dev.venula.api.VenulaException;

/** The failure of a file that breaks the standard. */
final class Damage {
  private Damage() {}

  static VenulaException of(String detail) {
    return new VenulaException("the DICOM file is truncated or damaged: " + detail);
  }
}
