package dev.venula.api.measure;

/** How a {@link Measurement} depends on the size of a pixel. */
public enum Unit {
  /** A ratio or a count. */
  NONE,
  /** Pixels, in a column that ends with {@code _px}; microns, in one with {@code _um}. */
  LENGTH,
  /** A rate along a vessel, in columns that end with {@code _per_px} and {@code _per_um}. */
  PER_LENGTH
}
